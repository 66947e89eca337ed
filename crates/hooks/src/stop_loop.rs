//! Counting how often stop hooks have sent the model back to work.

/// How many times in a row stop hooks may make the model go on without a tool call in between.
pub const DEFAULT_STOP_CAP: u32 = 8;

/// The state of the loop that `Stop` or `SubagentStop` hooks drive. Make a new one for each prompt.
///
/// ```
/// let mut stops = skillway_hooks::StopLoop::default();
/// assert!(!stops.is_active());
/// assert_eq!([stops.go_on(2), stops.go_on(2), stops.go_on(2)], [true, true, false]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StopLoop {
    is_active: bool,
    in_a_row: u32,
}

impl StopLoop {
    /// Returns the payload's `stop_hook_active`: whether a hook has made the model go on already.
    pub fn is_active(self) -> bool {
        self.is_active
    }

    /// Records a tool call, which starts the count again.
    pub fn note_tool_call(&mut self) {
        self.in_a_row = 0;
    }

    /// Records that the hooks want another turn, and tells whether `cap` allows it. 0 is no cap.
    pub fn go_on(&mut self, cap: u32) -> bool {
        if cap != 0 && self.in_a_row >= cap {
            *self = Self::default();
            return false;
        }
        *self = Self { is_active: true, in_a_row: self.in_a_row.saturating_add(1) };
        true
    }
}
