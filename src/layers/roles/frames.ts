/** The frames that a model can choose from. */
import { z } from "zod";
import { KugiriError } from "../../document/errors.js";

export const framesSchema = z
  .array(
    z.object({
      id: z.string(),
      name: z.string().optional(),
      /** Its ancestors, its name and its roles, as numbers from 1. Frames share weights through them. */
      groups: z.array(z.int().positive()),
    }),
  )
  .min(1);
export type Frame = z.infer<typeof framesSchema>[number];

const describedSchema = z.object({
  frameID: z.union([z.int(), z.string().min(1)]),
  /** From the top of the hierarchy down to the frame's own name. */
  path: z.array(z.string()).default([]),
  /** Such as `動作主_Arg0`. */
  roles: z.array(z.string()).default([]),
  /** Such as `Arg0: 勧誘する人`. */
  description: z.array(z.string()).default([]),
});
export type DescribedFrame = z.infer<typeof describedSchema>;

/** The frames that a file of JSON Lines describes. */
export function readFrames(text: string, file: string): DescribedFrame[] {
  return text.split("\n").flatMap((line, index) => {
    if (!line.trim()) return [];
    try {
      return [describedSchema.parse(JSON.parse(line))];
    } catch {
      const form = '{"frameID": 470, "path": ["…", "name"], "roles": ["…"]}';
      throw new KugiriError("bad-frames", `write each frame as ${form}.`, { file, line: index + 1 });
    }
  });
}

export function groupedFrames(described: DescribedFrame[]): Frame[] {
  const numbers = new Map<string, number>();
  const numberOf = (group: string): number => numbers.get(group) ?? numbers.set(group, numbers.size + 1).size;
  return described.map(({ frameID, path, roles }) => {
    const ancestors = path.slice(1).map((_, depth) => `under ${path.slice(0, depth + 1).join("/")}`);
    const groups = [
      ...ancestors,
      ...path.slice(-1).map((name) => `named ${name}`),
      ...roles.map((role) => `with ${role}`),
    ];
    return { id: String(frameID), name: path.at(-1), groups: groups.map(numberOf) };
  });
}

/** The `described` frames, then the others that were `seen`. */
export function allFrames(described: Frame[], seen: string[]): Frame[] {
  const frames = new Map(described.map((frame) => [frame.id, frame]));
  for (const id of seen) if (!frames.has(id)) frames.set(id, { id, groups: [] });
  return [...frames.values()];
}
