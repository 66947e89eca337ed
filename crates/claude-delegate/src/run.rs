//! What a run produced.

/// What a run produced, whether or not it succeeded.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Run {
    /// Claude's answer. After a failure, the end of what it had said so far.
    pub text: String,
    /// The id that continues this conversation.
    pub session_id: Option<String>,
    /// The full id of the model.
    pub model: Option<String>,
    /// The tokens of this run.
    pub usage: Option<Usage>,
    /// The CLI's estimate in US dollars. For a continued conversation it includes the earlier runs.
    pub cost_usd: Option<f64>,
    /// The number of turns, as the CLI counts them.
    pub turns: Option<u64>,
    /// What was left out on the way, as sentences for the user.
    pub warnings: Vec<String>,
}

/// Tokens used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Usage {
    /// Input that was neither read from the prompt cache nor written to it.
    pub input_tokens: u64,
    /// Output, thinking included.
    pub output_tokens: u64,
    /// Input read from the prompt cache.
    pub cache_read_tokens: u64,
    /// Input written to the prompt cache.
    pub cache_write_tokens: u64,
}
