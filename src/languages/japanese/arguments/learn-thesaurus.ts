/** Reads the files of a thesaurus into those of a component. */
import type { Sentence } from "../../../document/document.js";
import { KugiriError } from "../../../document/errors.js";
import type { BinaryFiles } from "../../../encoders/backbone.js";
import { readRoles } from "../../../formats/roles/reader.js";
import { type DescribedFrame, readFrames } from "../../../layers/roles/frames.js";
import { type FileOrProgram, nameOf } from "../../../layers/roles/input.js";
import { FRAMES_FILE, packFrames, packThesaurusLines, THESAURUS_FILE } from "../../../layers/roles/thesaurus-files.js";
import type { Meanings } from "../thesaurus/likeness.js";
import { rolesByCase } from "../thesaurus/roles.js";
import { likeliestFrames } from "../thesaurus/senses.js";
import { Thesaurus, thesaurusLines, type UsualFrame } from "../thesaurus/thesaurus.js";

interface Sources {
  thesaurus: string[];
  frames?: string;
  usual?: FileOrProgram;
}

export async function learnThesaurus(
  sources: Sources,
  read: (input: FileOrProgram) => Promise<string>,
  meanings: Meanings,
): Promise<BinaryFiles> {
  const examples: Sentence[] = [];
  for (const file of sources.thesaurus) {
    const lines = (await read(file)).split("\n");
    for await (const { document } of readRoles([lines], { file, answers: true })) examples.push(...document.sentences);
  }
  const thesaurus = new Thesaurus(packThesaurusLines(thesaurusLines(examples)));
  const entries = thesaurus.entries();
  const usual = sources.usual ? readUsual(await read(sources.usual), nameOf(sources.usual), thesaurus) : [];

  const likeliest = Array.from(likeliestFrames(entries, meanings), ([lemma, frame]): UsualFrame => [lemma, "", frame]);

  const described = sources.frames ? readFrames(await read(sources.frames), sources.frames) : [];
  const named = new Map(described.map((frame) => [String(frame.frameID), frame]));
  const cases = rolesByCase(entries);
  const frames = Array.from(new Set([...named.keys(), ...cases.keys()]), (id) => {
    return [id, { name: named.get(id)?.path.at(-1), roles: roleNames(named.get(id)), cases: cases.get(id) ?? {} }];
  });
  return {
    [THESAURUS_FILE]: packThesaurusLines(thesaurusLines(examples, [...likeliest, ...usual])),
    [FRAMES_FILE]: packFrames(Object.fromEntries(frames)),
  };
}

/** Lines of a frame and then predicates, between spaces. `する+に` is する beside a phrase with に. `#` starts a comment. */
function readUsual(text: string, file: string, thesaurus: Thesaurus): UsualFrame[] {
  return text.split("\n").flatMap((line, index) => {
    const [frame, ...lemmas] = line.replace(/#.*/, "").trim().split(/\s+/);
    return lemmas.map((written): UsualFrame => {
      const [lemma, beside = ""] = written.split("+");
      if (thesaurus.find([lemma])?.examples.some((example) => example.frame === frame)) return [lemma, beside, frame];
      const reason = `the thesaurus has no example of ${lemma} with the frame ${frame}. Add one, or take the word out.`;
      throw new KugiriError("bad-frames", reason, { file, line: index + 1 });
    });
  });
}

/** A role's description, such as 勧誘する人, or else its general name, such as 動作主. */
function roleNames(frame?: DescribedFrame): Record<string, string> {
  const names: Record<string, string> = {};
  for (const each of frame?.roles ?? []) {
    const [, name, role] = /^(.+?)_(Arg\w+)$/.exec(each) ?? [];
    if (role) names[role] = name;
  }
  for (const each of frame?.description ?? []) {
    const [, role, name] = /^\[?(Arg\w+)\s*[:：]\s*(\S.*?)[\s\]]*$/.exec(each) ?? [];
    if (role) names[role] = name;
  }
  return names;
}
