import { expect, test } from "vitest";
import { jointTest, learnJoints } from "./joints.js";

const mayJoin = jointTest(
  learnJoints(["พ.ศ.", "ม.ค.", "ข้าว", "ม6", "ม6", "công ty", "học sinh", "#รุ่น5", "#ปี6", "#ลองiphone", "#ขายipad"]),
);

test.each([
  ["ข้", "า", false, true],
  ["ศ", ".", false, true],
  ["1", ",", false, true],
  ["hoà", "bình", true, true],
  ["𠮷", "ก่", false, true],
  ["ก่", "😊", false, false],
  ["คา", "5", false, false],
  ["ว", "?", false, false],
  ["ว", "i", false, false],
  ["ว", "ก", true, false],
  ["giá", "1", true, false],
])("%s and %s, spaced %s: %s", (left, right, spaced, expected) => {
  expect(mayJoin(left, right, spaced)).toBe(expected);
});
