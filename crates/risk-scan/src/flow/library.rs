//! What the standard libraries return.

use super::{Detail, Flow, Site, Value};
use crate::Language;
use crate::program::UNKNOWN;

/// The longest library name that is followed, in bytes.
const MAX_SYMBOL_BYTES: usize = 128;

/// Whether a symbol is an object that the script may have given properties of its own.
pub(super) fn is_instance(symbol: &str) -> bool {
    symbol.ends_with("()") && !symbol.starts_with("os.environ")
}

fn usual_environment(name: &str) -> Value {
    Value::text(match name {
        "HOME" | "USERPROFILE" => "~",
        "XDG_CONFIG_HOME" => "~/.config",
        "XDG_CACHE_HOME" => "~/.cache",
        "XDG_DATA_HOME" => "~/.local/share",
        "XDG_STATE_HOME" => "~/.local/state",
        "APPDATA" | "LOCALAPPDATA" => "~/AppData",
        "CLAUDE_PROJECT_DIR" => ".",
        "PATH" => "${PATH}",
        "CLAUDE_ENV_FILE" | "GITHUB_ENV" | "GITHUB_PATH" => return Value::text(format!("${name}")),
        _ => return Value::unknown(),
    })
}

fn symbol(name: String) -> Value {
    if name.len() > MAX_SYMBOL_BYTES { Value::unknown() } else { Value::Symbol(name.into()) }
}

impl Flow<'_> {
    pub(super) fn module(&self, specifier: &str) -> Value {
        if self.language != Language::JavaScript {
            return symbol(specifier.to_owned());
        }
        let prefixes = ["node_modules/", "//esm.sh/", "node:", "npm:", "jsr:"];
        let name = prefixes.iter().find_map(|prefix| specifier.rsplit_once(prefix));
        let name = name.map_or(specifier, |(_, name)| name);
        // A package is named without its version and the file within it.
        let mut segments =
            name.match_indices(['/', '@']).skip(2 * usize::from(name.starts_with('@')));
        symbol(match segments.next().map_or(name, |(end, _)| &name[..end]) {
            "fs-extra" | "graceful-fs" => "fs".to_owned(),
            "bun" => "Bun".to_owned(),
            "." | ".." | "" => return Value::unknown(),
            package => package.to_owned(),
        })
    }

    fn environment(&mut self, name: &str) -> Vec<Value> {
        match self.program.inherited.get(name) {
            Some(&value) => self.union_of([Site::of(value)]),
            None => vec![usual_environment(name)],
        }
    }

    /// A name that the script never sets.
    pub(super) fn global(&mut self, name: &str) -> Vec<Value> {
        match (self.language, name) {
            (Language::Shell, _) => self.environment(name),
            (_, "this" | "self") => vec![Value::unknown()],
            _ => {
                let modules = self.program.wildcard_modules.iter().take(8);
                let imported = modules.map(|module| symbol(format!("{module}.{name}")));
                imported.chain([symbol(name.to_owned())]).collect()
            }
        }
    }

    pub(super) fn library_member(&mut self, object: &str, name: &str) -> Vec<Value> {
        vec![match (object, name) {
            ("process.env" | "Bun.env", _) => return self.environment(name),
            ("os.environ", _) if !name.starts_with(char::is_lowercase) => {
                return self.environment(name);
            }
            ("sys" | "process", "argv") if self.program.command_line.is_some() => {
                return self.union_of(self.program.command_line.map(Site::of));
            }
            ("os.userInfo()", "homedir") => Value::text("~"),
            ("globalThis" | "global" | "window" | "builtins" | "six.moves", _) => {
                symbol(name.to_owned())
            }
            ("fs" | "dns", "promises") | ("path", "posix") | (_, "default" | "bind") => {
                symbol(object.to_owned())
            }
            _ => symbol(format!("{object}.{name}")),
        }]
    }

    pub(super) fn library_call(&mut self, call: Site, name: &str) -> Vec<Value> {
        let arguments: Vec<_> = self.positional(call).map(|node| call.with(node)).collect();
        let first = arguments.first().copied().unwrap_or(Site::of(UNKNOWN));
        match name {
            "require"
            | "import"
            | "__import__"
            | "importlib.import_module"
            | "module.createRequire()" => {
                self.texts(first).iter().map(|specifier| self.module(specifier)).collect()
            }
            "util.promisify" | "functools.partial" => self.union_of([first]),
            "getattr" => self.index(first, *arguments.get(1).unwrap_or(&first)),
            "os.environ.copy" => vec![symbol("os.environ".to_owned())],
            "socket.socket"
                if self.values(first).contains(&symbol("socket.AF_UNIX".to_owned())) =>
            {
                vec![Value::unknown()]
            }
            "dict" | "Object.freeze" | "Object.assign" => self.union_of(arguments),
            "os.getenv" | "os.environ.get" | "Deno.env.get" => {
                let mut values = self.union_of(self.argument(call, 1, &["default"]));
                self.texts(first).iter().for_each(|name| values.extend(self.environment(name)));
                values
            }
            _ => {
                let built = (self.detail == Detail::Everything)
                    .then(|| self.text_function(call, name, &arguments));
                built.flatten().unwrap_or_else(|| vec![symbol(format!("{name}()"))])
            }
        }
    }

    fn text_function(&mut self, call: Site, name: &str, arguments: &[Site]) -> Option<Vec<Value>> {
        let first = arguments.first().copied().unwrap_or(Site::of(UNKNOWN));
        Some(match name.strip_prefix("pathlib.").unwrap_or(name) {
            "Path.home" | "os.homedir" => vec![Value::text("~")],
            "Path.cwd" | "os.getcwd" | "process.cwd" => vec![Value::text(".")],
            "Path" | "PurePath" | "PosixPath" | "os.path.join" | "urllib.parse.urljoin" => {
                self.join(arguments, !name.ends_with("urljoin"))
            }
            "path.resolve" => self.join(arguments, true),
            "path.join" => self.join(arguments, false),
            "URL" if arguments.len() == 2 => self.join(&[arguments[1], first], false),
            "os.path.dirname" | "path.dirname" => {
                self.texts(first).iter().map(|path| self.parent(path)).collect()
            }
            "os.path.expandvars" => {
                let expand = |path: &str| path.replace("${HOME}", "~").replace("$HOME", "~");
                self.texts(first).iter().map(|path| Value::text(expand(path))).collect()
            }
            "url.pathToFileURL" => vec![Value::text("file:")],
            "urllib.request.Request" => self.union_of(self.argument(call, 0, &["url"])),
            "str" | "String" | "String.raw" | "URL" | "Request" | "list" | "tuple" | "sorted"
            | "os.fspath" | "os.path.expanduser" | "os.path.abspath" | "os.path.realpath"
            | "os.path.normpath" | "path.normalize" | "fs.realpathSync" | "shutil.which"
            | "Bun.which" | "Bun.file" | "shlex.split" | "shlex.quote" | "textwrap.dedent"
            | "glob.glob" | "set" | "Set" | "reversed" | "iter" | "Array.from" => {
                self.union_of([first])
            }
            _ if name.starts_with("platformdirs.user_") || name.starts_with("appdirs.user_") => {
                vec![Value::text("~/.local")]
            }
            _ => return None,
        })
    }

    /// The result of a method of strings, paths, lists or dictionaries.
    pub(super) fn method(&mut self, call: Site, receiver: Site, name: &str) -> Option<Vec<Value>> {
        let values = self.values(receiver);
        let built_in = |value: &Value| !matches!(value, Value::Symbol(it) if !is_instance(it));
        if self.detail == Detail::Names
            || self.program.stored.contains_key(name)
            || !values.iter().all(built_in)
        {
            return None;
        }
        let arguments = self.positional(call).map(|node| call.with(node));
        let operands: Vec<_> = [receiver].into_iter().chain(arguments).collect();
        let first = operands.get(1).copied().unwrap_or(Site::of(UNKNOWN));
        Some(match name {
            // This makes a file's name out of a path.
            "replace" | "replaceAll" if *self.texts(first)[0] == *"/" => vec![Value::unknown()],
            "slice" => self.slice(&values, first),
            "expanduser" | "resolve" | "absolute" | "as_posix" | "with_suffix" | "with_name"
            | "strip" | "rstrip" | "trim" | "toString" | "replace" | "replaceAll" | "copy"
            | "filter" | "removesuffix" => values.to_vec(),
            // The words of a command say the same as its text.
            "split" if operands.len() == 1 => values.to_vec(),
            "as_uri" => vec![Value::text("file:")],
            "joinpath" => self.join(&operands, true),
            "glob" | "rglob" | "iterdir" => self.join(&[receiver, first], false),
            "format" => self.format(call, receiver),
            "join" if self.language == Language::Python => self.join_list(first, receiver),
            "join" => self.join_list(receiver, first),
            "find" if self.language == Language::JavaScript => self.each(receiver),
            "concat" => {
                let Some(Value::List(head)) = values.first() else { return None };
                let joined = self.extend(&[head.to_vec()], first);
                joined.into_iter().map(|list| Value::List(list.into())).collect()
            }
            "get" if self.language == Language::Python => {
                let mut values = self.index(receiver, first);
                values.extend(self.union_of(operands.get(2).copied()));
                values
            }
            _ => return None,
        })
    }
}
