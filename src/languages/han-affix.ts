/** The Chinese treebanks also tag affixes, such as the 家 of 科学家, as particles. All but these bear meaning. */
export const HAN_AFFIX = /^(?![的地得之所了等吗嗎呢吧啊呀嘛啦哦也矣焉乎哉耳兮與与邪耶歟夫蓋已爾]+$)\p{sc=Han}+$/u;
