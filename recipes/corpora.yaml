# The corpora that the recipes and the benchmarks read. Paths start at the folder that `--corpora` names, and
# `node recipes/check-corpora.mjs CORPORA` checks such a folder.
#
# A revision is a commit, or a release where no commit is recorded, or "unknown". A checksum is the SHA-256 of the file's
# text after gunzip. It is that of our converted and cleaned copy, and not of a file in the source.

- source: https://github.com/UniversalDependencies/UD_Japanese-GSD
  revision: UD 2.9
  licence: CC BY-SA 4.0
  note: The train file was decoded from a spaCy DocBin copy, so it has no sent_id and only SpaceAfter in MISC.
  files:
    ud/ja_gsd/dev.conllu.gz: 62f75632d2ddc26ca5c1cfdfb65b61e5ace1a2c4672aab301784dfb2e3878c3d
    ud/ja_gsd/test.conllu.gz: 7485963bbc6bf123abb662b8d7605c47e0b5f5437c50a2bbe4a2ce9881b051cb
    ud/ja_gsd/train.conllu.gz: dad969645c9ca5433bf4d37fa5b28d2f1b5fdef44d6bd1d585ac0f3be7c44574

- source: https://github.com/UniversalDependencies/UD_Japanese-GSD
  revision: UD 2.18
  licence: CC BY-SA 4.0
  files:
    ud/ja_gsd/2.18/dev.conllu.gz: 18d266e29336ef619787a928d89d20f2e64188be70d5b37829e3aadc5bb6b841
    ud/ja_gsd/2.18/test.conllu.gz: 5f50ee6ed45c7ebda3787e593eaf5e9a225f25e53f6b4b32df778031862c843f

- source: Megagon Labs' long-unit variant of UD_Japanese-GSD
  revision: UD 2.9
  licence: CC BY-SA 4.0
  note: Its sentences are in the order of ud/ja_gsd. The train file was decoded from a spaCy DocBin copy, so it has no sent_id and only SpaceAfter in MISC.
  files:
    ud/ja_gsdluw/dev.conllu.gz: d2c19775260797f5e17164cccbc52f07c3a37899184b6ae81ca456b5d2266c36
    ud/ja_gsdluw/test.conllu.gz: b2c0f66be434d0fab27cd36b26a4897a5ddcb8b9414700238a3538de5b281ad8
    ud/ja_gsdluw/train.conllu.gz: c38ee5e66ae13c3f861f502897923e27f4cd13ba60f4dd9c632e6d4b4cce876a

- source: https://github.com/UniversalDependencies/UD_Japanese-GSDLUW
  revision: UD 2.18
  licence: CC BY-SA 4.0
  files:
    ud/ja_gsdluw/2.18/dev.conllu.gz: 6bd2417cf8b716f0705bf9bd69e6e456d4dd507e3f6fb3e2388fcf64f6fabb0c
    ud/ja_gsdluw/2.18/test.conllu.gz: ece9979804365bac228003e859d976e48634f2f9b71dc771a2f07079e8e65659

- source: https://github.com/UniversalDependencies/UD_Classical_Chinese-Kyoto
  revision: UD 2.13
  licence: CC BY-SA 4.0
  note: The train file was decoded from a spaCy DocBin copy, so it has no sent_id and only SpaceAfter in MISC.
  files:
    ud/lzh_kyoto/dev.conllu.gz: c504aba5cc89693f14c9b3ebd0fa0c84d7c72dc00b2877984d8f607b524ad4df
    ud/lzh_kyoto/test.conllu.gz: d598cdc094c99a95494c7e85107ca32c7e4daa5d4432be4851ce3a33f3411026
    ud/lzh_kyoto/train.conllu.gz: 27d95b36ecd9db510ece435e989552a2e359bddf19057362947ce82957cc5c3c

- source: https://github.com/UniversalDependencies/UD_Chinese-GSDSimp
  revision: UD 2.12
  licence: CC BY-SA 4.0
  note: The train file was decoded from a spaCy DocBin copy, so it has no sent_id and only SpaceAfter in MISC.
  files:
    ud/zh_gsdsimp/dev.conllu.gz: 5ed2070cce5dd423e359808d17b81baf2b374c5f528a65881114958cb5525ec8
    ud/zh_gsdsimp/test.conllu.gz: 765218b706ab48f2967f3b5e0313db171057a323244d8870f9724a75a2b96d7b
    ud/zh_gsdsimp/train.conllu.gz: f5e813a1be7e47e262002439e5bb8a2821407046f19454dc9466bb7a4cd4674a

- source: https://github.com/UniversalDependencies/UD_Thai-TUD
  revision: UD 2.17
  licence: CC BY-SA 4.0
  files:
    ud/th_tud/dev.conllu.gz: ad6a334d5cebb96e86b1d1928f30515765724e6041543833ad78393e3106dc93
    ud/th_tud/test.conllu.gz: 294547eb580d2d44aee73f131355f7a9cb552a93515bef24b855d7366a24e2f7
    ud/th_tud/train.conllu.gz: e0d7d4aef175e4c1427585d66425dfc5ec60114b47b42a2aa0f3b9b17a82382e

- source: https://github.com/UniversalDependencies/UD_Vietnamese-VTB
  revision: UD 2.17
  licence: CC BY-SA 4.0
  files:
    ud/vi_vtb/dev.conllu.gz: 0b779257b9225575b3b30e15d64cc4ef9945a77f8cceb9f92d794b483a2752dd
    ud/vi_vtb/test.conllu.gz: abc1b0ea98661bbb494a8c0da123ba2fe1a3ef71322c380fe66468884d9b4285
    ud/vi_vtb/train.conllu.gz: 1df180722db99b724f7368aca50597133bee28606de3394cd8d12a57da89978d

- source: https://github.com/UniversalDependencies/UD_English-EWT
  revision: UD 2.16
  licence: CC BY-SA 4.0
  files:
    ud/en_ewt/dev.conllu.gz: 531a54ff90d6ab12201c5a50c3e78e6ddac4de69abc4bce5d275d3cd29efe2b6
    ud/en_ewt/test.conllu.gz: e266e515a0a7547657ed3d90d9ba46487d6bd251f27ad4269d4e8a427c8555cd
    ud/en_ewt/train.conllu.gz: 3fb78e2b55482c8ee00caa653af436c88c9e5bc9a73ce26e4ae3ddc79d2b7e7b

- source: https://github.com/KoichiYasuoka/UD-Ainu
  revision: unknown
  licence: CC BY-SA 4.0
  files:
    ud/ain/test-kagake.conllu.gz: 83672dd9e420e3acdea76eb4a2a24f108106129edd687f43e794557392ef0fda
    ud/ain/test-nam.conllu.gz: 95002df3166e7f9d2f25733e840e2b97642e34a86237d4f0cdfa0b1c32c52096
    ud/ain/test-syos.conllu.gz: 3c721f2084e0e98813ea9e72d128b1b5f6aec04fadd384e80ff81774142527fb
    ud/ain/train.conllu.gz: f4e2a0b799df17f32e7e55f2419330da32838fb4164af1e609d93411b7f0a753

- source: https://github.com/ajb129/KeyakiTreebank
  revision: Keyaki 1.1
  licence: CC BY 4.0 for the annotation; the texts are public domain or Creative Commons
  note: The openly licensed texts, in our split by document.
  files:
    trees/keyaki/dev.trees.gz: a05dced40cb0476b190da046f8dbe3a938edadca9368029c611132a5126537be
    trees/keyaki/test.trees.gz: 157af698db097e78bd3528bb80f8055c86d5114cde236735bd5c43a59d8ed01f
    trees/keyaki/train.trees.gz: 10ca984df87fb63fbaae2e137e6c523a4899252a46c844411f998a7e85a9f3b6

- source: MASC's Penn-style trees, from the American National Corpus
  revision: unknown
  licence: CC BY 3.0 US by secondary sources
  note: Without the WSJ files, in our split by document.
  files:
    trees/masc/dev.trees.gz: 321391347b8d9ed897ddfbb69428cdd64521650da8d919fc5be1bab2d5c262c6
    trees/masc/test.trees.gz: d693b6e0444502286b067b9e98df9dfd953f6f05f6362d459b9926a7d728bc84
    trees/masc/train.trees.gz: 4cdf1b8c4138916bcad13f15bce1079a18f7737ccc841b3d48a09e6444fb4233

- source: https://github.com/amir-zeldes/gum
  revision: GUM 11.1
  licence: CC BY 4.0 for the annotation; some texts are non-commercial
  note: A parser's output. It is for experiments, and not for a ready model.
  files:
    trees/gum/dev.trees.gz: c936c865ea655ce18bac3d21a5d97c1759f7fd764f8ab3c97894025032462e2f
    trees/gum/test.trees.gz: 8c7f8048891d48089edc5fd309fe9bf2a5a33929a87275cfed8c42d5e6bdabcc
    trees/gum/train.trees.gz: 4d0080ae2b879c87187db820eeb6d41b73d952b7499b9fbb01543aa03d58db19

- source: https://pth.cl.cs.okayama-u.ac.jp/
  revision: The edition of 2021-03-05
  licence: MIT
  note: The Predicate Thesaurus, cut into words by kuromoji, in our split.
  files:
    roles/pth/dev.jsonl.gz: aca5fc5ba99a38680c7dc39381259122341a362b60a060b9087ec61af213322f
    roles/pth/frames.jsonl.gz: 8d6225cc076f714d121fda43d1e0b4476f9df121fb2af47d69ac3cd6eb337148
    roles/pth/test.jsonl.gz: f1d325fd036ba42448030ce1ffe0af21a96fd2fc90e191bb4c09301164faa651
    roles/pth/train.jsonl.gz: 4610bdd665fb1faf4517c386be8947ab1e6b71be58e97ff1c6731c28c3a0acb4

- source: The PropBank release, over the words of UD_English-EWT 2.5
  revision: unknown
  licence: CC BY-SA 4.0
  files:
    roles/propbank-ewt/dev.jsonl.gz: 980e696df9ddc619f1e5c520d2d994f96dea1e31f09f4394c183dade7dc0f75a
    roles/propbank-ewt/test.jsonl.gz: 8b796705067fe49beb3a862fe4eebddd3a8c47c3665ba7fb793273df80fcf69b
    roles/propbank-ewt/train.jsonl.gz: e4e02f4371e2c5a67038a0d335bfc6e8c3272789de4561eec0bb9ae2b1b1da07

- source: https://github.com/UniversalDependencies/UD_Japanese-GSD
  revision: f02ede09eea0
  licence: CC BY-SA 4.0
  note: Megagon Labs' labels for release 2.9.
  files:
    entities/ja-gsd/dev.jsonl.gz: 22e8c3024a520b9976ba4f662e8121d4f6a50979b8e2b699f09fb7d7a9110862
    entities/ja-gsd/test.jsonl.gz: e51514eed4c255122024d0bf5acec41e79e70b13b63f8982d2050727df860c3d
    entities/ja-gsd/train.jsonl.gz: a703d7756f0f338d099723c3948ad39098651acf435906df71a12ba08f7fc441

- source: https://github.com/stockmarkteam/ner-wikipedia-dataset
  revision: 5e525c2132c0
  licence: CC BY-SA 3.0
  note: Our split.
  files:
    entities/ja-stockmark/dev.jsonl.gz: 978ea22707ac634486ec3659565fcc15d5619969260c5dc6ace3366f4dfd2896
    entities/ja-stockmark/test.jsonl.gz: 810c89707c81fcf278d54380197a015d550669af4a193f9c36da389218b133c6
    entities/ja-stockmark/train.jsonl.gz: 200371aaf1645fd8ebd2fc6c1e1588e3c34c4c651bc992755328717c5dcac898

- source: https://github.com/ku-nlp/WikipediaAnnotatedCorpus
  revision: 7d87af5ebb4d
  licence: CC BY-SA 4.0
  files:
    entities/ja-wac/dev.jsonl.gz: 59dc760df633ce84a849178706f08b296cd1ab49912b1e994f287017d8497dc7
    entities/ja-wac/test.jsonl.gz: 71013585bf6ea5094284cbbc74824490422d4761bc900379f03fbc8150aea3b5
    entities/ja-wac/train.jsonl.gz: 59280a0090624220336d1c73937b0ced30bafe49a9ca12cf45c67f1a5d082c8e

- source: https://github.com/wannaphong/thai-ner
  revision: c22ec8ea8284
  licence: CC BY 3.0
  note: Version 1.5.
  files:
    entities/th-thainer/dev.jsonl.gz: 05bc61665d063ec501405611adb8b4c2e2d026479e1342825ba06ef11dfdd68b
    entities/th-thainer/test.jsonl.gz: 9bb910b703e84d471515ee0823e13de82161d3e5d858a8680d6590fe98972929
    entities/th-thainer/train.jsonl.gz: bbea627951216ab0a3b796c5ec046448cfffae8baf97fbc95e46a37763db012d

- source: https://github.com/UniversalNER/UNER_Chinese-GSDSIMP
  revision: 1f0307599dec
  licence: CC BY-SA 4.0
  files:
    entities/zh-uner-gsdsimp/dev.jsonl.gz: fdae221a4f3277f2e0806f2fb57c9fdac3a47cd93a8455011874038e1aea014b
    entities/zh-uner-gsdsimp/test.jsonl.gz: eb2fea92b07864c7aeaa429e21bd74e600c5b53d2b6bfa102893a6fb920f0254
    entities/zh-uner-gsdsimp/train.jsonl.gz: 7c80f50c59888a54447c5c607776d0861f1c334ca6c6bb08fd20c6c88dbd2e97

- source: https://github.com/UniversalDependencies/UD_Japanese-GSD
  revision: 7bc20119f476
  licence: CC BY-SA 4.0
  files:
    readings/ja-gsd/dev.jsonl.gz: a37bdad5fc003f034b32622a455264a8506d0e83f45a6a7f0b8bff4a9a1c9e49
    readings/ja-gsd/test.jsonl.gz: d076223c37ec163be6930bd1f0a81007ffa57c1f4c440117a1ec91ed46f1cbd7

- source: https://github.com/wenzhang0222/Pronunciation-Ambiguities-in-Japanese-Kanji
  revision: 139a66d56da6
  licence: CC BY-SA 4.0
  files:
    readings/ja-heteronyms/dev.jsonl.gz: e8c769aa00bdc924e93e154367ce787b3369cb3f9bd8110f32c15bdbc4241281
    readings/ja-heteronyms/test.jsonl.gz: 9118b4fcf462ad36f62900ac872ac5519524c61c94f6cf863f16f91ad6304310
    readings/ja-heteronyms/train.jsonl.gz: 6740ed606a5bc1f5291f926131da5db51fc004c1bd35531c23efed4604d7feca

- source: https://github.com/sarulab-speech/jsut-label
  revision: be8dfbde4eac
  licence: CC BY-SA 4.0 (text also CC BY-SA 3.0, CC BY 2.0)
  note: Aligned by rule, in our split.
  files:
    readings/ja-jsut/dev.jsonl.gz: 78c87a96af46e0833412c2ec3cb7a5e655220f84399d9d32f765857a3ee32d3b
    readings/ja-jsut/test.jsonl.gz: 5892c529cda13138c94f71140f53aa49194fb27729a9e1d11f90a4bcf63c6a84
    readings/ja-jsut/train.jsonl.gz: 38496f73430785e311868df6ed8e79c5975c1463e83f8e5918eb45669b7ef552

- source: https://github.com/mmorise/rohan4600
  revision: a1edeed74999
  licence: CC0
  note: Our split.
  files:
    readings/ja-rohan/dev.jsonl.gz: 601853cc24c0719c63029aaee6f5d8b3ad983af95114033855a6ac5ffe19e3ce
    readings/ja-rohan/test.jsonl.gz: 15b4b74d9be645dac50c6fe5cfa4c3e4a10f48155559e42577c39319f770ef81
    readings/ja-rohan/train.jsonl.gz: f2f9b1fb57275af3f8b0bf5f6dc1f8ecc976c0f2aa8f9f9660eb74bf89c70226

- source: https://github.com/ku-nlp/WikipediaAnnotatedCorpus
  revision: 7d87af5ebb4d
  licence: CC BY-SA 4.0
  files:
    readings/ja-wac/dev.jsonl.gz: 8481307eb85049281968310dea1857dade5f669d454e3ba4674a4448074a99ea
    readings/ja-wac/test.jsonl.gz: 65d6feb014163a4ed5a155e4c941f49e20ac09c82e753eeb4f46eb8f89639f55
    readings/ja-wac/train.jsonl.gz: e8a76c3ff7055b1e5a391ff19c0a6fb85973fe247f5d24d0fd79519420f99e11

- source: https://github.com/kakaobrain/g2pM
  revision: 170526efad0a
  licence: Apache-2.0 (repository); the sentences are from Chinese Wikipedia, so CC BY-SA
  note: Train and dev are the source's dev. The test sentences are also in text/zh/wikipedia-cpp.
  files:
    readings/zh-cpp/dev.jsonl.gz: 5d968a7bc8d94df7e9e4f26a164d05b78207a113409af257a410958c2823dd46
    readings/zh-cpp/test.jsonl.gz: be78213caa6d3ca48822af1e0c3d54f19e06b86b45053480d6e7df08ba8d75f4
    readings/zh-cpp/train.jsonl.gz: 330ea748f71f4595c96a940f2e0464247c5f52bc05b6c5670a82b1afefd817a5

- source: https://github.com/riken-grp/J-CRe3
  revision: c3b0394eae86
  licence: CC BY-SA 4.0
  files:
    arguments/ja-jcre3/dev.jsonl.gz: c66aaade325f1f531ecf66489bf5c1292a601ab80d23e8e507f2d01e84a41c53
    arguments/ja-jcre3/test.jsonl.gz: f92b3d7af010a2cebf5b84ecc8d2212c69ec0eaab9f97ce34ce2a18440ed5f71
    arguments/ja-jcre3/train.jsonl.gz: 49cc4a095a25c6f93235dca68507a533c7e474531af5069191b0877edcc3e0dd

- source: https://github.com/ajb129/KeyakiTreebank
  revision: 0750f5bb4ed8
  licence: annotation CC BY 4.0; texts public domain or CC
  note: Grammatical functions, derived by rule from the trees.
  files:
    arguments/ja-keyaki/dev.jsonl.gz: 096d8fed52872202f871f874748461551791010b60457447cc34eec83d26f007
    arguments/ja-keyaki/test.jsonl.gz: 843962cfabdf267a7e5c15299a7cfff5c4ef036833f31afa393ccbc5a3840ca3
    arguments/ja-keyaki/train.jsonl.gz: 3c189f78b71b42acb5a7ddf39438908cd1900353f33e4dbe6650718f56278440

- source: https://github.com/ku-nlp/WikipediaAnnotatedCorpus
  revision: 7d87af5ebb4d
  licence: CC BY-SA 4.0
  files:
    arguments/ja-wac/dev.jsonl.gz: da8ded5f3593506133e4ad6e6319b8b63cbc7eec22f80fbd68c6b420e335720c
    arguments/ja-wac/test.jsonl.gz: e70c525cfe1e582e4cf2223b5d058c69c967abcdbb5216bfa9274d2c7147a18e
    arguments/ja-wac/train.jsonl.gz: 9879938ba44b1a42a322a1b2af8bb9a75d6a4f09f49cc168ebea4798fa65b1a1

- source: https://github.com/riken-grp/J-CRe3
  revision: c3b0394eae86
  licence: CC BY-SA 4.0
  files:
    bunsetsu/ja-jcre3/dev.jsonl.gz: 655d8b3fdf6ad1c2a80fe242fa8daf4b19831e3cef0d5eb6ddaab3d8d3d937e5
    bunsetsu/ja-jcre3/test.jsonl.gz: 45cd0821e52a8094819d116e3600590888e11194cf7052dcbed3327c3182e11e
    bunsetsu/ja-jcre3/train.jsonl.gz: e6a61f37072d960b178e9f5a0c21df7dd5a4c5630529976e8ab3066de1e51b97

- source: https://github.com/ku-nlp/WikipediaAnnotatedCorpus
  revision: 7d87af5ebb4d
  licence: CC BY-SA 4.0
  note: "A line is {text, bunsetsu: [{start, end, head, type}]}, in code points."
  files:
    bunsetsu/ja-wac/dev.jsonl.gz: d75bd20c0cd66c3b6dc1ade376911a59b27e1ec3bb111c62ec0a3e874aa3817f
    bunsetsu/ja-wac/test.jsonl.gz: dc149a11320f6e087eacfc2350a33b64cfdc1bd855e50df84cf69ab4ad473563
    bunsetsu/ja-wac/train.jsonl.gz: 0bebbf3bb8fe97862435a61abd53ec324a84e76fcf16b333de978f139ab9f79b

- source: https://github.com/togiso/OpenCHJ-Sokkikoudan
  revision: 67f04860f1af
  licence: CC BY 4.0
  note: "Our split. A line is {text, words: [{start, end}]}."
  files:
    words/ja-openchj-meiji/dev.jsonl.gz: c9817eaa2bace4fcc745c59bd3e485dfa65ade468226eef10ef63df4da72ab0b
    words/ja-openchj-meiji/test.jsonl.gz: 1cc601a42d5f7fe366b00d35b3f1a1a19b1c033419673bf0ccc6a05bf9dacf74
    words/ja-openchj-meiji/train.jsonl.gz: 471330455372db37d8a12c8d4ce1799625a483e6111d4b42877011046ce77e10

- source: https://github.com/wainshine/Company-Names-Corpus
  revision: b71e78e9a18f
  licence: Apache-2.0
  note: Company-Shorter-Form.
  files:
    lexicons/zh/companies.txt.gz: e90b2f92c95f457bc559eade17032fe21f7a6fe1664faccbb0d4b752ea6520de

- source: https://github.com/thunlp/THUOCL
  revision: a30ce79d895d
  licence: MIT
  files:
    lexicons/zh/thuocl.tsv.gz: 5b05d9857af03e45ec378e52bd921f965dcfcd0a18a47bdafb9f17f4b2adc297

- source: https://github.com/aozorahack/aozorabunko_text
  revision: 0984f7dc18a2
  licence: public domain in Japan
  note: Works in old spelling.
  files:
    text/ja/aozora-historical.txt.gz: 1457902296d15486667a6ae0bab42305eae1baee7772eb796d75d9af46f1f947

- source: https://github.com/aozorahack/aozorabunko_text
  revision: 0984f7dc18a2270bdfd2ff99bf14fd1b3ebb4f65
  licence: public domain in Japan (authors died by 1955, no translations); Aozora Bunko handling rules; status elsewhere not checked
  note: Works in modern spelling.
  files:
    text/ja/aozora.txt.gz: f04ed8f16ae93e592b9b8967e05ec44428455b1a5c5c5f84f274a3df3b1d6d90

- source: https://github.com/megagonlabs/asdc
  revision: f37d6575c736
  licence: CC BY 4.0
  files:
    text/ja/chat-hotels.txt.gz: 7a60b13344be4dd81b49b5b727a6438590b54c14d85f033ee77d0914764901af

- source: https://github.com/ku-nlp/JMRD
  revision: a20b0a89b4cf
  licence: CC BY-SA 4.0
  files:
    text/ja/chat-movies.txt.gz: 0a4e3205472f28d269e0e1810f8db96a2c010d6528ac8f9abe6396c0bb1e7e72

- source: https://github.com/nu-dialogue/multi-relational-multi-party-chat-corpus
  revision: e6e39cb896df
  licence: CC BY-SA 4.0
  files:
    text/ja/chat-multiparty.txt.gz: 445bb3fb87713a205c7067b01cc40e6e06ac7f4db8bdbfea84c7b79ab514b84b

- source: https://github.com/nu-dialogue/real-persona-chat
  revision: 28d0b6b3865b
  licence: CC BY-SA 4.0
  files:
    text/ja/chat-realpersona.txt.gz: c19829bcb7c70b4d58381da06b5aa1be408471a169ef04f47ecb715751d90ebb

- source: https://github.com/reactjs/ja.react.dev
  revision: 7f38231d9d5d
  licence: CC BY 4.0
  files:
    text/ja/docs-react.txt.gz: 254c1a5616bb0f1e700ad9b45a8bcbc2d9338c4050798dc977318c81fde8eefe

- source: https://github.com/vuejs-translations/docs-ja
  revision: c627102bfabf
  licence: CC BY 4.0
  files:
    text/ja/docs-vue.txt.gz: 9e30a814499081ac4ea43f51fe904d85466ff6d00b9c64799dc4ccc8dbb0149f

- source: https://github.com/lwhb/lawhub
  revision: 3a3abbf19b94
  licence: statutes are outside copyright (not stated in the repository)
  files:
    text/ja/laws.txt.gz: cfc3d19e67810e61a675dcbb3e38ca899f8d667c0956e58ae61855384f321356

- source: https://github.com/megagonlabs/quasi_japanese_reviews
  revision: 2a69131592b8
  licence: CC BY 4.0
  files:
    text/ja/reviews.txt.gz: cce5d2ac26b93839259e5c015dd26954ac7409dd4e32b0da50e5b36e1ece2721

- source: https://github.com/odashi/small_parallel_enja
  revision: 312408a11c5f
  licence: CC BY 2.0 by a secondary source
  files:
    text/ja/tanaka.txt.gz: c20df82ece0d248d8963b0e1f22efbff270ee7509f666898f6292e2b93762fc8

- source: https://github.com/tm4roon/jawikinews-headline-dataset
  revision: cfdf15830a6bd3f734cd4bdac3b7692e23825988
  licence: Japanese Wikinews text, CC BY 2.5 as far as known; not confirmed, and the repository has no licence file
  files:
    text/ja/wikinews.txt.gz: 4eba72da2fa80e920797f7952fe0410c4c38587abe6a03799918528ab7e86cb4

- source: https://github.com/SkelterLabsInc/JaQuAD
  revision: 23f5d72cc273c49b35e2d9efe0f51757aa1770bd
  licence: CC BY-SA 3.0
  files:
    text/ja/wikipedia-jaquad.txt.gz: 038aefd0c1401c1a9db96310d735ae0848c9a8843aa19e59663350e812304041

- source: https://github.com/yahoojapan/JGLUE
  revision: 6f071c09316baae89c3d083a90985b4b1cb9968c
  licence: CC BY-SA 4.0
  files:
    text/ja/wikipedia-jsquad.txt.gz: ce8d2ee92ac24e1e84d5cff281262b9f1055f2bfdb8762d978d5dfc58e972479

- source: https://github.com/venali/BilingualCorpus
  revision: e5fcb65f2101efa7ab05ade551d97f6c5af6db7b
  licence: CC BY-SA 3.0 (NICT Japanese-English Bilingual Corpus of Wikipedia's Kyoto Articles 2.01)
  note: The Japanese side.
  files:
    text/ja/wikipedia-kyoto.txt.gz: 20a3f90ed95bfdfd7d12c395c453473a03fae41b0a7468bf82d4f3fd9d61f22e

- source: https://github.com/stockmarkteam/ner-wikipedia-dataset
  revision: 5e525c2132c0e87cce890b8b92639a0cf357c1f3
  licence: CC BY-SA 3.0
  files:
    text/ja/wikipedia-stockmark.txt.gz: 22ac361c6928e5c7819e3ad01d50cc587ab0b37010b95801fd6da349fb57ac53

- source: https://github.com/ku-nlp/WikipediaAnnotatedCorpus
  revision: 7d87af5ebb4ddb5aca5b6b99f00d66cfa239c570
  licence: CC BY-SA 4.0
  files:
    text/ja/wikipedia-wac.txt.gz: b36216216f7e49c0374501f73e855d070ba4005daa69b37d4903e0d9c97af496

- source: https://github.com/kanripo/KR2a0007
  revision: 683113d4baf6febecaf2ccb7913df87c4d68d454
  licence: public-domain works; the transcription is CC BY-SA by secondary sources
  files:
    text/lzh/kanripo-hanshu.txt.gz: 8b527cfb183f4b406ff383becfca736249d39406fd5e6198e2dc367b93c76c22

- source: https://github.com/kanripo/KR2a0001
  revision: 12fa80e33407e627846d1bfcb428be0a9dca43c2
  licence: public-domain works; the transcription is CC BY-SA by secondary sources
  files:
    text/lzh/kanripo-shiji.txt.gz: 6171ccca4d71739676159fcc25dcd151378cb51b43ec1166c67ae1fa98eb5620

- source: https://github.com/kanripo/KR2b0007
  revision: 80174f61e491db29f9921d0d3e54a59649419aa9
  licence: public-domain works; the transcription is CC BY-SA by secondary sources
  files:
    text/lzh/kanripo-zizhitongjian.txt.gz: 8c456df5973fb8f738c874abf5f2117ae6ef15e2d5f3350236379e7c558e42a6

- source: [https://github.com/kanripo/KR1e0001, https://github.com/kanripo/KR5c0126]
  revision: [dc3dc18e0039, abb9cd323dfd]
  licence: public-domain works; the transcription is CC BY-SA by secondary sources
  files:
    text/lzh/punctuated-kanripo.txt.gz: cad1cd2e376e13b396357aee21a6f3f6a27297946fdd3ef4eb2cdf6da2007e94

- source: https://github.com/chinese-poetry/chinese-poetry
  revision: 99ebbef7e1345c0985c44b9fd96a3f9e776f117b
  licence: MIT (public-domain poems)
  files:
    text/lzh/quantangshi.txt.gz: 283fa94213aa4c27be1952dab9d8e3e2b20d98d2eec5ca25f3be9ff02f517061

- source: https://github.com/PyThaiNLP/thaigov-v2-corpus
  revision: ee81431a3e037c88c2077cfacfb468864fa71f4b
  licence: public domain (Thai Copyright Act s.7, per the source README)
  files:
    text/th/thaigov.txt.gz: a30d20230040e0f8138de70451172871067b0ba7e1f7208bcc5222da7b0e2ad7

- source: https://github.com/iapp-technology/iapp-wiki-qa-dataset
  revision: 644a29c59bac
  licence: MIT (repository); Wikipedia text, so CC BY-SA
  files:
    text/th/wikipedia-iapp.txt.gz: 91403b0f5216af61ae71da0088c81b5e53ee42426758198bc7afce8ebfeec4ea

- source: https://github.com/PyThaiNLP/wisesight-sentiment
  revision: c1d063649abc
  licence: CC0
  files:
    text/th/wisesight.txt.gz: 6e3a0aa44037937a862524ae037d178e3b22efafa047aaf5eeffd3130aeb134e

- source: https://github.com/google-deepmind/xquad
  revision: 7d30520c7175
  licence: CC BY-SA 4.0
  files:
    text/th/xquad.txt.gz: 1d5a072303e16e674f6cdc736dbbf3518d225b67c19f420fbfdd4c7f4bfb7570

- source: https://github.com/undertheseanlp/corpus.viwiki
  revision: 0b727cc0461e
  licence: CC BY-SA 3.0 as Wikipedia text (not stated in the repository)
  files:
    text/vi/wikipedia.txt.gz: 81eba56a05c9526a7ac105afad3e81552cb4062c721447dce012ac052d57b6ef

- source: https://github.com/google-deepmind/xquad
  revision: 7d30520c7175
  licence: CC BY-SA 4.0
  files:
    text/vi/xquad.txt.gz: 6b5a7982545a90ef6e746a05097eaf4e444a84582766bdd8436055a1a81dacfd

- source: https://github.com/thu-coai/CrossWOZ
  revision: df82c9fdff91
  licence: Apache-2.0
  files:
    text/zh/chat-crosswoz.txt.gz: abbc0f1461eef2a47611833fc6e57a079d8dafae84504eb99caf06fdb78c4d43

- source: https://github.com/thu-coai/KdConv
  revision: 653db76432de
  licence: Apache-2.0
  files:
    text/zh/chat-kdconv.txt.gz: 621af82383bd2542a54b59a33ba4c380c21b6aabc167c72e8a37a8c656409d0d

- source: https://github.com/reactjs/zh-hans.react.dev
  revision: f6cda05526ce
  licence: CC BY 4.0
  files:
    text/zh/docs-react.txt.gz: dbb12b75edda33b325148ff42d05d73ce2a66c5bd6407080a925819d452b92ca

- source: https://github.com/LawRefBook/Laws
  revision: 2f4c5c237162
  licence: laws are outside copyright (not stated in the repository)
  files:
    text/zh/laws.txt.gz: 27c365236bbc1ac7570952a7536d62e31bb4835dbb2d6ad08e03c274c7c79464

- source: https://github.com/Ac-heron/luxun
  revision: b859e5043211
  licence: public domain by age (not stated in the repository)
  files:
    text/zh/luxun.txt.gz: 9020582c811f3095c4ea63a94e96b3173552c7e2e1fd04506fe9c046f0abad1d

- source: https://github.com/ymcui/cmrc2018
  revision: c0eb1b6ba219
  licence: CC BY-SA 4.0
  files:
    text/zh/wikipedia-cmrc.txt.gz: 37f79d05bdd4250777747c7bc7aeeb2972712998d9e6c6e4b826a244876581d7

- source: https://github.com/kakaobrain/g2pM
  revision: 170526efad0a
  licence: Apache-2.0 (repository); text from Wikipedia as far as known, so CC BY-SA
  files:
    text/zh/wikipedia-cpp.txt.gz: 787af5a7f2751cbaf4f26ba0ce9727fc053f6aca13ab3a75e978713909d668a1

- source: https://github.com/DRCKnowledgeTeam/DRCD
  revision: b944790de5af
  licence: CC BY-SA 3.0
  files:
    text/zh/wikipedia-drcd.txt.gz: 1104ada3ac1f6ffdde376599a2596801084237248e398f5f159b3d9d1d98752d

- source: [https://github.com/jastfkjg/Chinese-relation-extraction, https://github.com/KazuhiraDZ/NLP-Learning]
  revision: [9ade3880a18e, 5f02ac2d39d9]
  licence: CC BY-SA 3.0 as Wikipedia text (not stated in the repositories)
  files:
    text/zh/wikipedia-dump.txt.gz: 11ec1d50b93761cc71dbfe87b2d77d526d980e3b90893238d5a3da51fc29be96

- source: https://github.com/google-deepmind/xquad
  revision: 7d30520c7175
  licence: CC BY-SA 4.0
  files:
    text/zh/xquad.txt.gz: 8d43e30934d45949b78e93cff48386c15d7e2f50fc0b30d571974ff160270f7c

- source: The Penn Treebank, from the Linguistic Data Consortium
  revision: unknown
  licence: LDC's own
  note: We have no copy, so there are no checksums. No ready model reads it.
  files:
    ptb/dev.trees: null
    ptb/test.trees: null
    ptb/train.trees: null
