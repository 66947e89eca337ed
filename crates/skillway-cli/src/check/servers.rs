//! Reports MCP servers that cannot start.

use skillway::parts::mcp::{self, Fault, Transport};

use super::finding::Finding;
use super::finding::Severity::{Error, Note, Warning};
use crate::inventory::{Declaration, Shape};

const PLUGIN_ROOT: &str = "${CLAUDE_PLUGIN_ROOT}/";

pub(super) fn check(declaration: &Declaration) -> Vec<Finding> {
    if declaration.shape != Shape::Servers {
        return Vec::new();
    }
    match mcp::declarations(&declaration.file, &declaration.json) {
        Ok(servers) => servers.iter().filter_map(|server| of_server(server, declaration)).collect(),
        Err(fault) => {
            let (file, fix) = (&declaration.file, "correct the file");
            vec![Finding::new(file, 1, Error, "invalid-server", fault.to_string(), fix)]
        }
    }
}

fn of_server(server: &mcp::Declaration, declaration: &Declaration) -> Option<Finding> {
    let (severity, rule, cause, fix) = match &server.transport {
        Ok(Transport::Stdio { command, args, .. }) => {
            // Later arguments are as often files that the server will write.
            let words = [command].into_iter().chain(args.first());
            let mut own = words.filter_map(|word| word.strip_prefix(PLUGIN_ROOT));
            let path =
                own.find(|it| !it.contains(['$', ' ']) && !declaration.root.join(it).exists())?;
            let fix = "add the file, or correct the path: installing a plugin builds nothing";
            (Warning, "missing-file", format!("there is no `{path}` in the plugin"), fix)
        }
        Ok(_) => return None,
        Err(fault @ Fault::Unsupported(_)) => {
            (Note, "unsupported-server", fault.to_string(), "offer a streamable HTTP endpoint")
        }
        Err(fault) => (Error, "invalid-server", fault.to_string(), "correct its settings"),
    };
    let message = format!("the MCP server `{}` cannot start: {cause}", server.name);
    let line = declaration.line_of(&server.name);
    Some(Finding::new(&declaration.file, line, severity, rule, message, fix))
}
