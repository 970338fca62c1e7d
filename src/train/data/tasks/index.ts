import type { Task } from "../../../layers/layers.js";
import { entities } from "./entities.js";
import { forms } from "./forms.js";
import { roles } from "./roles.js";
import type { TaskData } from "./task-data.js";
import { dependency, words } from "./treebank.js";
import { constituency } from "./trees.js";

export const TASK_DATA: Record<Task, TaskData> = { words, dependency, forms, constituency, entities, roles };
