//! What the user has switched off or pinned.
