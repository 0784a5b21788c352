//! The answer that stands at the top of every result.

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// Reasons to doubt the result. They are shown first.
    pub cautions: Vec<String>,
    pub headline: String,
    /// What the headline rests on.
    pub basis: String,
    /// How the model did on data that it had not seen: each test's name and outcome.
    pub evidence: Vec<(String, String)>,
}

impl Verdict {
    /// The whole of it as lines of text, for a file.
    pub fn lines(self) -> impl Iterator<Item = String> {
        let evidence = self
            .evidence
            .into_iter()
            .map(|(name, outcome)| crate::t!("name-value", name = name, value = outcome));
        self.cautions.into_iter().chain([self.headline, self.basis]).chain(evidence)
    }
}
