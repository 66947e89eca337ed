//! Choosing the model that a skill or an agent asks for.

use napi_derive::napi;

use super::Session;

/// A model that the harness knows.
#[napi(object, object_to_js = false)]
pub struct KnownModel {
    /// The name of its provider.
    pub provider: String,
    /// Its id at that provider.
    pub id: String,
    /// How many tokens its context holds.
    pub context_window: Option<f64>,
}

/// What a skill or an agent asks for.
#[napi(object, object_to_js = false)]
pub struct ModelWish {
    /// A model's id or short name, which may end in `:level`.
    pub model: Option<String>,
    /// A thinking level.
    pub thinking: Option<String>,
    /// How many tokens the conversation has already.
    pub used_tokens: Option<f64>,
    /// How much text is about to be added.
    pub added_bytes: Option<f64>,
}

/// What to switch to.
#[napi(object, object_from_js = false)]
pub struct ModelChoice {
    /// The position of the model in the list that was given.
    pub model: Option<u32>,
    /// The model's name as it was asked for, without a thinking level.
    pub name: Option<String>,
    /// The thinking level.
    pub thinking: Option<&'static str>,
    /// Why the model or the level that was asked for cannot be used.
    pub refusals: Vec<String>,
}

#[napi]
impl Session {
    /// Decides what a wish means among `models`, of which the one at `current` is in use.
    #[napi(catch_unwind)]
    pub fn choose_model(
        &self,
        wish: ModelWish,
        models: Vec<KnownModel>,
        current: Option<u32>,
    ) -> ModelChoice {
        let models = models.into_iter().map(|KnownModel { provider, id, context_window }| {
            skillway::Model::new(provider, id, context_window.map_or(u64::MAX, |size| size as u64))
        });
        let count = |number: Option<f64>| number.unwrap_or_default() as u64;
        let choice = self.inner.workspace().choose_model(
            (wish.model.as_deref(), wish.thinking.as_deref()),
            &models.collect::<Vec<_>>(),
            current.map(|at| at as usize),
            (count(wish.used_tokens), count(wish.added_bytes)),
        );
        let skillway::ModelChoice { model, name, thinking, refusals, .. } = choice;
        ModelChoice { model: model.map(|at| at as u32), name, thinking, refusals }
    }
}
