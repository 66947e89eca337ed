//! Decides which of the declared servers start, and under which names.

use skillway_documents::Scope;

use super::launch::{self, Surroundings};
use super::{Declaration, Fault, Launch, Server, Servers, Transport, restrictions, short_hash};
use crate::automation::Consent;
use crate::{Feature, Owner, PartKind, PartState, Workspace};

/// What becomes of one declared server.
pub(super) enum Fate {
    Starts(Box<Launch>),
    /// The same server runs anyway, under this name.
    RunsAs {
        name: String,
        reason: String,
    },
    /// It waits for trust or consent, or the user has refused those.
    NotAllowed,
    Stopped(Stop),
}

/// Why a server does not start.
pub(super) struct Stop {
    pub(super) state: PartState,
    pub(super) reason: String,
    pub(super) remedy: Option<String>,
}

impl Stop {
    /// Stops a server whose declaration has a fault.
    pub(super) fn faulty(server: &Server, fault: impl ToString) -> Self {
        let remedy = Some(format!("correct it in {}", server.declaration.file.display()));
        Self { state: PartState::Broken, reason: fault.to_string(), remedy }
    }
}

fn stop(state: PartState, reason: impl ToString, remedy: Option<&str>) -> Fate {
    Fate::Stopped(Stop { state, reason: reason.to_string(), remedy: remedy.map(str::to_owned) })
}

impl Servers {
    /// The fate of each server, in the order of `self.all`.
    pub(super) fn select(&self, workspace: &Workspace) -> Vec<Fate> {
        let consents = workspace.consents();
        let consent = |owner: &Owner| consents.of(owner, PartKind::McpServer);
        let settings_env = if self.is_empty() { Vec::new() } else { workspace.settings_env() };
        let mut fates = Vec::new();
        for server in &self.all {
            let fate = match self.prepare(workspace, server, consent, &settings_env) {
                Ok(launch) => self.place(workspace, server, launch, &fates),
                Err(fate) => fate,
            };
            fates.push(fate);
        }
        fates
    }

    /// Returns the server's transport, unless the server is switched off, malformed or left to the
    /// harness. Trust and consent are checked later.
    pub(super) fn candidate<'a>(
        &self,
        workspace: &Workspace,
        server: &'a Server,
    ) -> Result<&'a Transport, Fate> {
        if workspace.harness.no_mcp {
            return Err(stop(PartState::SwitchedOff, "MCP is switched off for this run", None));
        }
        if !workspace.is_on(Feature::McpServers) {
            let remedy = "set `mcpServers` to true in skillway.json";
            return Err(stop(PartState::SwitchedOff, "MCP servers are switched off", Some(remedy)));
        }
        if let Some(reason) = server.switched_off {
            return Err(stop(PartState::SwitchedOff, reason, None));
        }
        let namespace = workspace.profile().mcp.namespace;
        let wanted = namespace(&server.claude_name());
        if let Some(own) = self.harness_own.iter().find(|own| namespace(&own.name) == wanted) {
            return Err(left_to(own));
        }
        server.declaration.transport.as_ref().map_err(|fault| match fault {
            Fault::Unsupported(_) => {
                let remedy = "use the server's streamable HTTP address, with \"type\": \"http\"";
                stop(PartState::Unsupported, fault, Some(remedy))
            }
            Fault::Invalid(_) => Fate::Stopped(Stop::faulty(server, fault)),
        })
    }

    fn prepare(
        &self,
        workspace: &Workspace,
        server: &Server,
        consent: impl Fn(&Owner) -> Consent,
        settings_env: &[(String, String)],
    ) -> Result<Launch, Fate> {
        let transport = self.candidate(workspace, server)?;
        let (policy, owner) = (workspace.policy(), &server.owner);
        if consent(owner) != Consent::Allowed {
            return Err(Fate::NotAllowed);
        }
        let options =
            server.plugin.as_ref().map(|it| workspace.plugin_options(it)).unwrap_or_default();
        let around = Surroundings {
            environment: workspace.environment(),
            settings_env,
            options: &options,
            project_trusted: policy.may_use(Scope::Project),
        };
        let launch = launch::prepare(server, transport, &around).map_err(Fate::Stopped)?;
        let layers =
            workspace.claude_settings().layers.iter().filter(|it| policy.may_use(it.scope));
        match restrictions::refusal(layers, server, &launch.transport) {
            Some(reason) => Err(stop(PartState::SwitchedOff, reason, None)),
            None => Ok(launch),
        }
    }

    /// Gives a server a name of its own, unless an `earlier` one or the harness's takes its place.
    fn place(
        &self,
        workspace: &Workspace,
        server: &Server,
        mut launch: Launch,
        earlier: &[Fate],
    ) -> Fate {
        let declared = launch.as_declared();
        let is_same = |other: &Transport| sorted(other.clone()) == sorted(declared.clone());
        // The harness expands its own servers' variables, so those are also compared as written.
        let written = server.declaration.transport.clone().map(sorted);
        let is_ours = |own: &Transport| is_same(own) || written == Ok(sorted(own.clone()));
        let mut own = self.harness_own.iter().filter(|own| !own.disabled);
        if let Some(own) = own.find(|own| own.transport.as_ref().is_ok_and(is_ours)) {
            return left_to(own);
        }
        let namespace = workspace.profile().mcp.namespace;
        let mut is_taken = launch.name.is_empty();
        for (other, fate) in self.all.iter().zip(earlier) {
            let Fate::Starts(running) = fate else { continue };
            let file = other.declaration.file.display();
            if server.plugin.is_none() && other.listed_name() == server.listed_name() {
                let reason = format!("the server of the same name in {file} takes its place");
                return stop(PartState::SwitchedOff, reason, None);
            }
            let is_twin =
                is_same(&running.as_declared()) && server.own_files() == other.own_files();
            if server.plugin.is_some() && is_twin {
                let reason = format!("the same server runs as {}, from {file}", running.name);
                return Fate::RunsAs { name: running.name.clone(), reason };
            }
            is_taken |= namespace(&running.name) == namespace(&launch.name);
        }
        if is_taken {
            let identity = format!("{}\0{}", server.owner.source, server.declaration.name);
            launch.name = format!("{}_{}", launch.name, short_hash(&identity));
        }
        Fate::Starts(Box::new(launch))
    }
}

fn left_to(own: &Declaration) -> Fate {
    let reason = format!("it is left to the server {} in {}", own.name, own.file.display());
    if own.disabled {
        return stop(PartState::SwitchedOff, reason, Some("enable it there"));
    }
    Fate::RunsAs { name: own.name.clone(), reason }
}

/// Sorts the variables or headers, so that their order does not tell two servers apart.
fn sorted(mut transport: Transport) -> Transport {
    let (Transport::Stdio { env: pairs, .. } | Transport::Http { headers: pairs, .. }) =
        &mut transport;
    pairs.sort();
    transport
}
