// Generated from bindings-node by ./dev build.
const addon = require("./loader.js");

exports.Plan = addon.Plan;
exports.Rendered = addon.Rendered;
exports.ScriptPlan = addon.ScriptPlan;
exports.Session = addon.Session;
exports.delegateToClaude = addon.delegateToClaude;
exports.endChildProcesses = addon.endChildProcesses;
exports.expandTemplate = addon.expandTemplate;
exports.fillTemplate = addon.fillTemplate;
exports.findClaude = addon.findClaude;
exports.findPlaceholders = addon.findPlaceholders;
exports.findSkillMentions = addon.findSkillMentions;
exports.listSkillScripts = addon.listSkillScripts;
exports.locatePluginRoot = addon.locatePluginRoot;
exports.normalizeSkillCommand = addon.normalizeSkillCommand;
exports.rankSkills = addon.rankSkills;
exports.readClaudeSettings = addon.readClaudeSettings;
exports.readSkillFile = addon.readSkillFile;
exports.resolveCommandFallback = addon.resolveCommandFallback;
exports.resolveCommandVariables = addon.resolveCommandVariables;
exports.resolvePathFallback = addon.resolvePathFallback;
exports.resolvePathVariables = addon.resolvePathVariables;
exports.saveClaudeSetting = addon.saveClaudeSetting;
exports.visibleText = addon.visibleText;
