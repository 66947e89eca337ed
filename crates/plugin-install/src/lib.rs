#![doc = include_str!("../README.md")]

mod copy;
mod dependency;
mod error;
mod git;
mod installer;
mod listing;
mod plan;
mod record;
mod request;
mod source;
mod store;

pub use error::Error;
pub use installer::{Change, Installer, MarketplaceChange, Progress};
pub use listing::{Listing, Offer};
pub use record::{Marketplace, Plugin};
pub use request::Request;
pub use source::{Repository, Source, without_password};
pub use store::Store;
