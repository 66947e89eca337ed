//! The plugins that Skillway has installed itself.
