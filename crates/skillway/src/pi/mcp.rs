//! How pi names and configures MCP servers.
