//! Building strings and paths from their parts.

use std::rc::Rc;

use super::value::MAX_ALTERNATIVES;
use super::{Flow, HOLE, Site, Value};
use crate::Language;
use crate::program::Id;

/// How many bytes the alternatives of one text may take before only the first is carried on.
const MAX_ALTERNATIVE_BYTES: usize = 8 * 1024;

impl Flow<'_> {
    /// The texts that a node can be; at least one.
    pub(crate) fn texts(&mut self, site: Site) -> Vec<Rc<str>> {
        let mut texts: Vec<_> = self.values(site).iter().map(Value::to_text).collect();
        // An empty string is nearly always a variable's value from before its real one.
        if texts.len() > 1 {
            texts.retain(|text| !text.is_empty());
        }
        texts.dedup();
        if texts.is_empty() {
            texts.push(HOLE.into());
        }
        texts
    }

    /// Every way to choose one text from each part and `append` them in turn.
    fn product(
        &self,
        parts: impl IntoIterator<Item = Vec<Rc<str>>>,
        append: impl Fn(&mut String, &str),
    ) -> Vec<Value> {
        let mut built = vec![String::new()];
        for part in parts.into_iter().take_while(|_| !self.budget.is_spent()) {
            let longest = built.iter().map(String::len).max().unwrap_or(0) + part[0].len();
            let room = (MAX_ALTERNATIVE_BYTES / longest.max(1)).clamp(1, MAX_ALTERNATIVES);
            built.truncate(room);
            // The rules go mostly by how a path or URL starts. So every start so far is kept, and
            // the other choices for this part are added only while there is room.
            let others = part[1..].iter().flat_map(|tail| built.iter().map(move |it| (it, tail)));
            let fork = |(start, tail): (&String, &Rc<str>)| {
                self.budget.spend(start.len() + tail.len());
                let mut text = start.clone();
                append(&mut text, tail);
                text
            };
            let forks: Vec<_> = others.take(room - built.len()).map(fork).collect();
            self.budget.spend(built.len() * (1 + part[0].len()));
            built.iter_mut().for_each(|text| append(text, &part[0]));
            built.extend(forks);
        }
        built.into_iter().map(Value::text).collect()
    }

    pub(super) fn concat(&mut self, site: Site, parts: &[Id]) -> Vec<Value> {
        if let (&[left, right], Language::Python) = (parts, self.language) {
            let lists = |value: &Value| match value {
                Value::List(items) => Some(items.to_vec()),
                _ => None,
            };
            let heads: Vec<_> = self.values(site.with(left)).iter().filter_map(lists).collect();
            if !heads.is_empty() {
                let joined = self.extend(&heads, site.with(right));
                return joined.into_iter().map(|list| Value::List(list.into())).collect();
            }
        }
        let mut parts: Vec<_> = parts.iter().map(|&part| self.texts(site.with(part))).collect();
        if let [first, _, ..] = &mut parts[..]
            && first[0].is_empty()
            && self.language == Language::Shell
        {
            // `dir=""` is filled in by code that is not followed, such as a sourced file.
            first[0] = HOLE.into();
        }
        self.product(parts, String::push_str)
    }

    /// Joins path segments. With `restart`, an absolute one replaces those before it.
    pub(super) fn join(&mut self, segments: &[Site], restart: bool) -> Vec<Value> {
        let segments: Vec<_> = segments.iter().map(|&segment| self.texts(segment)).collect();
        self.product(segments, |path, segment| {
            let absolute = segment.starts_with(['/', '~']) || segment.contains("://");
            // A segment that is not known may be absolute, so it does not stay under `.`.
            if (restart && absolute) || (path == "." && !absolute) {
                path.clear();
            } else if !path.is_empty() && !path.ends_with('/') {
                path.push('/');
            }
            path.push_str(segment);
        })
    }

    pub(super) fn parent(&self, path: &str) -> Value {
        self.budget.spend(path.len());
        match path.trim_end_matches('/').rsplit_once('/') {
            Some((_, "..")) => Value::text(format!("{path}/..")),
            Some(("", _)) => Value::text("/"),
            Some((parent, _)) => Value::text(parent),
            None if path == "." => Value::text(".."),
            None if path == "~" => Value::text("/home"),
            None => Value::unknown(),
        }
    }

    pub(super) fn join_list(&mut self, list: Site, separator: Site) -> Vec<Value> {
        let separator = self.texts(separator).swap_remove(0);
        let mut values = Vec::new();
        for value in self.values(list).iter() {
            let Value::List(items) = value else {
                values.push(Value::unknown());
                continue;
            };
            let parts = items.iter().flat_map(|&it| [vec![separator.clone()], self.texts(it)]);
            let parts: Vec<_> = parts.skip(1).collect();
            values.extend(self.product(parts, String::push_str));
        }
        values
    }

    /// `"%s" % values`, and the shell's `printf`.
    pub(super) fn percent(&mut self, template: Site, values: Site) -> Vec<Value> {
        let arguments = match self.values(values).first() {
            Some(Value::List(items)) => items.clone(),
            _ => [values].into(),
        };
        let template = self.texts(template).swap_remove(0);
        let template = template.strip_suffix("\\n").unwrap_or(&template);
        let mut pieces = template.split('%');
        let mut parts = vec![vec![pieces.next().unwrap_or_default().into()]];
        for (position, piece) in pieces.enumerate() {
            parts.push(self.texts_or_hole(arguments.get(position).copied()));
            parts.push(vec![piece.get(1..).unwrap_or_default().into()]);
        }
        self.product(parts, String::push_str)
    }

    /// `"{}".format(…)`
    pub(super) fn format(&mut self, call: Site, template: Site) -> Vec<Value> {
        let template = self.texts(template).swap_remove(0);
        let mut pieces = template.split('{');
        let mut parts = vec![vec![pieces.next().unwrap_or_default().into()]];
        for (position, piece) in pieces.enumerate() {
            let (field, rest) = piece.split_once('}').unwrap_or(("", piece));
            let argument = self.argument(call, field.parse().unwrap_or(position), &[field]);
            parts.extend([self.texts_or_hole(argument), vec![rest.into()]]);
        }
        self.product(parts, String::push_str)
    }

    pub(crate) fn texts_or_hole(&mut self, site: Option<Site>) -> Vec<Rc<str>> {
        site.map_or_else(|| vec![HOLE.into()], |site| self.texts(site))
    }
}
