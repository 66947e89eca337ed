//! What a run produced.

/// What a run produced, whether or not it succeeded.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Run {
    /// Claude's whole answer. After a failure, the end of what Claude had written so far.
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
    /// Where the CLI found the API key that pays for this run, such as `ANTHROPIC_API_KEY` or
    /// `apiKeyHelper`. It is `None` if the CLI reports no key, as under a subscription.
    pub api_key_source: Option<String>,
    /// Sentences for the user about extra arguments or output that the run ignored.
    pub warnings: Vec<String>,
}

/// The numbers of tokens that one run used.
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
