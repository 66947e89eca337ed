//! The copies of Skillway that pi's settings list.

use std::ffi::OsString;
use std::path::Path;

use serde_json::{Value, json};
use skillway::pi::{self, Package};

use super::PACKAGE_NAME;
use super::version::State;
use crate::{Context, Failure, VERSION};

pub(crate) struct Installation {
    pub(crate) package: Package,
    pub(crate) state: State,
}

impl Installation {
    /// Lists the copies. It fails if a settings file is damaged.
    pub(crate) fn all(context: &Context) -> Result<Vec<Self>, Failure> {
        if let Some(error) = pi::settings_errors(&context.environment).pop() {
            return Err(Failure::new(error.to_string()).hint("pi cannot read it either. Mend it."));
        }
        Ok(Self::readable(context))
    }

    /// Lists the copies in those settings files that can be read.
    pub(crate) fn readable(context: &Context) -> Vec<Self> {
        let packages = pi::packages(&context.environment).into_iter();
        let ours = packages.filter(|package| package.name == PACKAGE_NAME);
        ours.map(|package| Self { state: State::of(package.version.as_deref(), VERSION), package })
            .collect()
    }

    /// Whether this copy is up to date and switched on.
    pub(crate) fn works(&self) -> bool {
        self.state.is_usable() && self.package.extensions_enabled
    }

    /// Whether this copy is a local folder, which pi loads in place and never fetches.
    pub(crate) fn is_local(&self) -> bool {
        let source = &self.package.source;
        !(source.starts_with("npm:") || source.starts_with("git:") || source.contains("://"))
    }

    /// Whether this copy is a stale or missing folder, which pi cannot update.
    pub(crate) fn needs_replacing(&self) -> bool {
        self.is_local() && !self.state.is_usable()
    }

    pub(crate) fn is_at(&self, folder: &Path) -> bool {
        let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
        real(&self.package.root) == real(folder)
    }

    /// The source to give pi's command line. A local folder is given by its absolute path, because
    /// pi saves a path relative to its settings but reads an argument from the working folder.
    pub(crate) fn source(&self) -> OsString {
        if self.is_local() {
            self.package.root.clone().into()
        } else {
            (&self.package.source).into()
        }
    }

    pub(crate) fn describe(&self) -> String {
        let Package { scope, version, extensions_enabled, .. } = &self.package;
        let state = match self.state {
            State::Missing => "its files are missing".to_owned(),
            State::Stale => format!("stale, as this command is {VERSION}"),
            State::Current => "up to date".to_owned(),
            State::Newer => format!("newer than this command, which is {VERSION}"),
        };
        format!(
            "Skillway{} is installed for the {} from {}: {state}{}",
            version.as_ref().map(|version| format!(" {version}")).unwrap_or_default(),
            scope.as_str(),
            self.source().display(),
            if *extensions_enabled { "" } else { ", but switched off in `pi config`" },
        )
    }

    pub(crate) fn to_json(&self) -> Value {
        json!({
            "source": self.source().to_string_lossy(),
            "scope": self.package.scope,
            "root": self.package.root.to_string_lossy(),
            "version": self.package.version,
            "state": self.state,
            "enabled": self.package.extensions_enabled,
        })
    }
}
