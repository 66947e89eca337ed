// What Skillway adds to pi's system prompt and takes out of it.

import type { BeforeAgentStartEvent, ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { Session } from "../../index.js";
import { type DocsSection, debugDocs } from "../features/skills/docs-skill.js";
import { hasSkills } from "../features/skills/tools.js";
import { editSystemText } from "../pi/payload.js";
import type { Runtime } from "../runtime.js";
import { section } from "../text.js";

type PromptOptions = BeforeAgentStartEvent["systemPromptOptions"];

const CATALOG = "available-skills";
const GUIDANCE = "skill-guidance";
/** A forced prompt that holds one of these sections was built from pi's own. */
const PI_SECTIONS = ["docs", "rules", "tools", "cwd"];
/** A model without any of these cannot load a skill, so it gets no catalog. */
const LOADING_TOOLS = ["read_skill_file", "read", "bash"];

/** pi reads frontmatter strictly: it cuts a description at ` #` and misses other ways to opt out. */
function correctSkills(session: Session, options: PromptOptions): void {
  const readings = new Map(session.corrections().map((reading) => [reading.file, reading]));
  for (const skill of options.skills) {
    const reading = readings.get(skill.filePath);
    if (!reading) continue;
    skill.description = reading.description;
    skill.disableModelInvocation ||= !reading.advertised;
  }
}

export function registerSystemPrompt(pi: ExtensionAPI, runtime: Runtime, docsSection: DocsSection): void {
  let options: PromptOptions | undefined;
  let piSections: string[] = [];
  const guidance = (): string | undefined =>
    hasSkills(runtime) ? section(GUIDANCE, runtime.session.guidance()) : undefined;

  pi.on("before_agent_start", (event, ctx) => {
    const session = runtime.ready(ctx);
    options = event.systemPromptOptions;
    correctSkills(session, options);
    const tools = pi.getActiveTools();
    const canLoad = LOADING_TOOLS.some((name) => tools.includes(name));
    const catalog = canLoad ? session.catalog(tools.includes("read_skill_file")) : undefined;
    if (catalog) options.sections[CATALOG] = catalog;
    runtime.debug(`rendered ${CATALOG}: ${catalog?.length ?? 0} characters`);
  });

  // pi saves sections in the conversation, so these two changes are made to each request instead.
  pi.on("context_with_system", ({ messages }) => {
    const system = messages.filter((message) => message.role === "system");
    const [head] = system;
    if (!head) return;
    piSections = system.flatMap(({ sections }) => PI_SECTIONS.flatMap((name) => sections?.[name] ?? []));
    const [docs, added] = [docsSection(), guidance()];
    for (const { sections } of system) if (docs && sections?.docs === docs) delete sections.docs;
    if (added) head.sections = { ...head.sections, [GUIDANCE]: added };
    return { messages };
  });

  // pi applies a forced prompt after that, so then the same changes are made to the payload.
  pi.on("before_provider_request", ({ payload }) => {
    if (options?.forceSystemPrompt === undefined) return;
    const docs = docsSection();
    const sections = [section(CATALOG, options.sections[CATALOG]), guidance()].filter((text) => text !== undefined);
    const edited = editSystemText(payload, (text) => {
      if (!piSections.some((it) => text.includes(it))) return text;
      const trimmed = docs ? text.replaceAll(`\n\n${docs}`, "").replaceAll(docs, "") : text;
      if (docs && trimmed.includes("Pi documentation (read only"))
        debugDocs("an altered block survives in the request");
      return [trimmed, ...sections.filter((it) => !trimmed.includes(it))].join("\n\n");
    });
    if (!edited) debugDocs("the provider's request has a shape that is not recognised");
    return edited;
  });
}
