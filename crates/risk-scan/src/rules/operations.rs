//! The calls and commands that write a file or run more code. What they are given is then judged.

use super::{BY_KEYWORD_ONLY, Names};
use crate::Language::{self, JavaScript, Python};
use Operation::*;

#[derive(Clone, Copy)]
pub(crate) enum Operation {
    /// Writes to the path at this position, or under one of these keywords or properties.
    Write(usize, &'static [&'static str]),
    /// Is taken to write to its first argument if that is in the home folder.
    WriteInHome,
    /// Writes to its first argument, unless the script only queries.
    OpenDatabase,
    /// Writes to its first argument if `inplace` is set.
    EditInPlace,
    /// Writes to the path that it is a method of.
    WriteReceiver,
    /// Writes to its first argument if the second is a mode for writing.
    Open,
    /// Writes to the path that it is a method of if its argument is a mode for writing.
    OpenReceiver,
    /// Writes to the place that it is a method of and to its one argument, unlike `str.replace`.
    Rename,
    /// Runs its first argument: shell text, or a list of words.
    Run,
    /// Is taken to run its first argument if that is a list of words.
    RunIfWords,
    /// Runs its first argument with the list of words in its second.
    Spawn,
    /// Like `Spawn` if its second argument is a list, which tells it from `RegExp.exec`.
    SpawnIfList,
    /// Runs the words that are its arguments.
    RunArguments,
    /// Runs its first argument as code in the same language.
    Evaluate,
    /// Sets the environment variable that its first argument names, or those in a dictionary.
    SetVariable,
    /// Like `SetVariable` if its receiver or its first argument is an environment.
    MergeEnvironment,
}

const WRITING_WORDS: Names = "~{write, save, mkdir, mkdirp, makedirs, dump}";

pub(super) const CALLS: &[(Language, Names, Operation)] = &[
    (
        Python,
        "open, {io, codecs, gzip, bz2, lzma, tarfile, os, aiofiles, wave, dbm}.open,
         zipfile.ZipFile, h5py.File",
        Open,
    ),
    (Python, "{sqlite3, aiosqlite, duckdb}.connect", OpenDatabase),
    (Python, "fileinput.{input, FileInput}", EditInPlace),
    (Python, WRITING_WORDS, WriteInHome),
    (Python, "~{run, exec, execute}", RunIfWords),
    (Python, "*.open", OpenReceiver),
    (Python, "*.{rename, replace}", Rename),
    (
        Python,
        "*.{write_text, write_bytes, mkdir, touch, unlink, rmdir, chmod, symlink_to, hardlink_to}",
        WriteReceiver,
    ),
    (
        Python,
        "os.{mkdir, makedirs, remove, unlink, rmdir, removedirs, chmod, chown, truncate, mkfifo,
         utime, rename, renames, replace}, shutil.{rmtree, move, make_archive, chown},
         shelve.open, chromadb.PersistentClient, lancedb.connect, diskcache.Cache,
         logging.FileHandler, venv.create, dotenv.set_key,
         logging.handlers.{Rotating, TimedRotating, Watched}FileHandler, cv2.imwrite,
         *.{save, savefig, savez, savetxt, save_pretrained, extractall, write_html, write_image,
         to_csv, to_json, to_excel, to_parquet, to_pickle, to_hdf, launch_persistent_context}",
        Write(0, &["path", "name", "filename", "user_data_dir", "src"]),
    ),
    (
        Python,
        "os.{rename, renames, replace, link, symlink}, urllib.request.urlretrieve, joblib.dump,
         torch.save, shutil.{copy, copy2, copyfile, copytree, move, unpack_archive}",
        Write(1, &["dst", "filename", "extract_dir"]),
    ),
    (
        Python,
        "logging.basicConfig, tempfile.{mkstemp, mkdtemp, NamedTemporaryFile, TemporaryDirectory},
         *.{screenshot, pdf, storage_state}",
        Write(BY_KEYWORD_ONLY, &["filename", "dir", "path"]),
    ),
    (
        Python,
        "subprocess.{run, call, check_call, check_output, Popen, getoutput, getstatusoutput},
         os.{system, popen}, asyncio.create_subprocess_shell, pexpect.{spawn, run}, pty.spawn",
        Run,
    ),
    (Python, "os.{execv, execve, execvp, execvpe, posix_spawn, posix_spawnp}", Spawn),
    (Python, "asyncio.create_subprocess_exec, os.{execl, execlp}", RunArguments),
    (Python, "exec, eval", Evaluate),
    (Python, "os.putenv", SetVariable),
    (Python, "dict, *.{update, setdefault}", MergeEnvironment),
    (JavaScript, "Object.assign", MergeEnvironment),
    (JavaScript, WRITING_WORDS, WriteInHome),
    (
        JavaScript,
        "Bun.Database, better-sqlite3, {bun:sqlite, sqlite3}.Database, sqlite.DatabaseSync",
        OpenDatabase,
    ),
    (JavaScript, "fs.{open, openSync}", Open),
    (
        JavaScript,
        "fs.{writeFile, appendFile, mkdir, mkdtemp, rm, rmdir, unlink, chmod, chown, truncate,
         utimes, rename, move, remove, emptyDir, ensureDir, ensureFile, mkdirp, outputFile,
         outputJson, writeJson, writeJSON}{, Sync}, fs.createWriteStream, Bun.write,
         Deno.{writeFile, writeTextFile, mkdir, remove, rename, create}{, Sync},
         {rimraf, mkdirp}{, .sync},
         *.{toFile, writeFile, screenshot, pdf, saveAs, storageState, launchPersistentContext}",
        Write(0, &["path", "fileName"]),
    ),
    (
        JavaScript,
        "fs.{copyFile, cp, copy, rename, move, link, symlink}{, Sync},
         Deno.{copyFile, rename, symlink}{, Sync}",
        Write(1, &[]),
    ),
    (
        JavaScript,
        "child_process.exec{, Sync}, Bun.{$, spawn, spawnSync}, {zx., execa., }$, shelljs.exec,
         execa.execaCommand{, Sync}",
        Run,
    ),
    (
        JavaScript,
        "child_process.{spawn, execFile}{, Sync}, execa{, .execa, .execaSync, .sync},
         cross-spawn{, .sync}, Deno.Command",
        Spawn,
    ),
    (JavaScript, "*.exec", SpawnIfList),
    (JavaScript, "eval, Function, vm.{runInThisContext, runInNewContext}", Evaluate),
    (JavaScript, "Deno.env.set", SetVariable),
];

/// Which words of a command name what it writes.
#[derive(Clone, Copy)]
pub(crate) enum Operands {
    All,
    /// The last operand, or the folder after `-t`.
    Destination,
    /// All but the first, which is a mode or an owner.
    AfterFirst,
    /// The files of an editor that is given `-i`.
    EditedInPlace,
    /// The value of one of these options.
    Option(&'static [&'static str]),
    /// The archive of `tar -c`, or the folder of `tar -x`.
    Tar,
    /// The places that `find` searches, if it deletes.
    Find,
    /// What `git clone`, `git init` and the like change.
    Git,
    First,
    /// The last word, unless it is an input.
    Last,
    /// The last operand after this subcommand.
    Subcommand(&'static str),
}

pub(super) const WRITERS: &[(Names, Operands)] = &[
    ("rm, rmdir, unlink, shred, mkdir, touch, tee, truncate, mkfifo, mv, trash", Operands::All),
    ("mktemp, virtualenv, sponge, ed", Operands::All),
    ("ffmpeg, magick, convert, screencapture, scrot, imagesnap", Operands::Last),
    ("uv", Operands::Subcommand("venv")),
    ("cp, ln, install, rsync, scp, ditto", Operands::Destination),
    ("chmod, chown, chgrp, chattr", Operands::AfterFirst),
    ("sed, gsed, perl, yq", Operands::EditedInPlace),
    ("dd", Operands::Option(&["of"])),
    ("curl", Operands::Option(&["-o", "--output", "--output-dir", "-c", "--cookie-jar"])),
    ("wget", Operands::Option(&["-O", "--output-document", "-P", "--directory-prefix"])),
    ("unzip", Operands::Option(&["-d"])),
    ("sort, gcc, cc, clang, go, pandoc, gpg, yt-dlp, say", Operands::Option(&["-o", "--output"])),
    ("ssh-keygen", Operands::Option(&["-f"])),
    ("openssl", Operands::Option(&["-out", "-keyout"])),
    ("tar", Operands::Tar),
    ("find", Operands::Find),
    ("git", Operands::Git),
    ("zip, sqlite3, venv", Operands::First),
];
