//! Consent to automation.
