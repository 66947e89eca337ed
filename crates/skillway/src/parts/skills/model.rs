//! Which model and thinking level a skill's or an agent's frontmatter means.

use crate::Workspace;

/// A model that the harness knows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Model {
    /// The name of its provider.
    pub provider: String,
    /// Its id at that provider.
    pub id: String,
    /// How many tokens its context holds.
    pub context_window: u64,
}

/// What to switch to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ModelChoice {
    /// The position of the model in the list that was given.
    pub model: Option<usize>,
    /// The model's name as it was asked for, without a thinking level.
    pub name: Option<String>,
    /// The thinking level.
    pub thinking: Option<&'static str>,
    /// Why the model or the level that was asked for cannot be used.
    pub refusals: Vec<String>,
}

/// A rough size of one token, for judging whether a text fits in a context window.
const BYTES_PER_TOKEN: u64 = 4;

impl Model {
    /// Describes a model.
    pub fn new(provider: impl Into<String>, id: impl Into<String>, context_window: u64) -> Self {
        Self { provider: provider.into(), id: id.into(), context_window }
    }
}

impl Workspace {
    /// Decides what a `model` and a `thinking` key mean among `models`, of which the one at
    /// `current` is in use.
    ///
    /// A name is `provider/id`, or else an id or a short name such as `sonnet` within the current
    /// provider, where the newest version wins. It may end in `:level`, but `thinking` wins over
    /// that. A model is refused if its context cannot hold `used_tokens` and `added_bytes`.
    pub fn choose_model(
        &self,
        (name, thinking): (Option<&str>, Option<&str>),
        models: &[Model],
        current: Option<usize>,
        (used_tokens, added_bytes): (u64, u64),
    ) -> ModelChoice {
        let levels = self.profile().thinking_levels;
        let provider = current.and_then(|at| models.get(at)).map(|model| model.provider.as_str());
        let find = |name: &str| find(name, models, provider);
        let suffixed = name
            .filter(|name| find(name).is_none())
            .and_then(|name| name.rsplit_once(':'))
            .filter(|(name, level)| !name.is_empty() && levels.contains(level));
        let name = suffixed.map(|(name, _)| name).or(name);
        let thinking = thinking.or(suffixed.map(|(_, level)| level));

        let mut choice = ModelChoice { name: name.map(str::to_owned), ..ModelChoice::default() };
        if let Some(name) = name {
            let tokens = used_tokens + added_bytes.div_ceil(BYTES_PER_TOKEN);
            match find(name) {
                None => choice.refusals.push(format!("no model is called \"{name}\"")),
                Some(at) if Some(at) != current && tokens > models[at].context_window => {
                    choice.refusals.push(format!(
                        "the conversation is too large for the context window of \"{name}\""
                    ));
                }
                found => choice.model = found,
            }
        }
        choice.thinking = levels.iter().copied().find(|level| Some(*level) == thinking);
        if let (Some(asked), None) = (thinking, choice.thinking) {
            let known = levels.join(", ");
            choice.refusals.push(format!("\"{asked}\" is not a thinking level ({known})"));
        }
        choice
    }
}

fn find(name: &str, models: &[Model], provider: Option<&str>) -> Option<usize> {
    // Claude Code writes a context size after the name, as in `sonnet[1m]`.
    let sized = name.strip_suffix(']').and_then(|name| name.rsplit_once('['));
    let name = sized.map_or(name, |(name, _)| name).to_lowercase();
    let own = || models.iter().enumerate().filter(|(_, m)| Some(m.provider.as_str()) == provider);
    let has_word = |model: &Model| {
        model.id.split(|c: char| !c.is_ascii_alphanumeric()).any(|w| w.eq_ignore_ascii_case(&name))
    };
    let qualified = models
        .iter()
        .position(|model| format!("{}/{}", model.provider, model.id).to_lowercase() == name);
    let by_id = || own().find(|(_, model)| model.id.to_lowercase() == name);
    let newest = || {
        let named = own().filter(|(_, model)| has_word(model));
        named.min_by_key(|(_, model)| (std::cmp::Reverse(version(&model.id)), model.id.len()))
    };
    qualified.or_else(|| by_id().or_else(newest).map(|(at, _)| at))
}

/// The numbers in a model's id, up to its date: `[4, 5]` for `claude-sonnet-4-5-20250929`.
fn version(id: &str) -> Vec<u32> {
    const DATE_DIGITS: usize = 8;
    let numbers = id.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    numbers.take_while(|digits| digits.len() < DATE_DIGITS).flat_map(str::parse).collect()
}
