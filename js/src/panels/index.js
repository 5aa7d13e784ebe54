/** @import { Panel } from "../context.js" */
import { mountActions } from "./actions.js";
import { mountChoices } from "./choices.js";
import { mountHeading } from "./heading.js";
import { mountHelp } from "./help.js";
import { mountLog } from "./log.js";
import { mountNotices } from "./notices.js";
import { mountSettings } from "./settings.js";
import { mountSetup } from "./setup.js";

/** The parts of every board, in the order they stand. @type {Panel[]} */
export const ALWAYS = [
  mountHeading,
  mountActions,
  mountChoices,
  mountNotices,
  mountLog,
  mountSettings,
  mountHelp,
];

/** Each is mounted once Python publishes a panel of that name. @type {Record<string, Panel>} */
export const WHEN_PUBLISHED = {
  setup: mountSetup,
};
