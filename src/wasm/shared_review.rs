//! One worker's part in a review that several work on. Internal to the page.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::analysis::{Step, review_step};
use super::send;
use crate::coach::review::{Depth, Finding, Prover, Review, Share};
use crate::play::Record;

#[derive(Deserialize, Tsify)]
pub struct ReviewPart {
    record: Record,
    depth: Depth,
    share: Share,
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct Findings(Vec<Finding>);

enum Role {
    /// The first worker, which alone reports.
    Leader(Review),
    Helper(Box<Prover>),
}

/// Steps like a `Job`.
#[wasm_bindgen]
pub struct ReviewJob {
    role: Role,
    told: Vec<Finding>,
}

#[wasm_bindgen]
impl ReviewJob {
    #[wasm_bindgen(constructor)]
    pub fn new(part: Ts<ReviewPart>) -> Result<Self, JsError> {
        let ReviewPart { record, depth, share } = part.to_rust()?;
        let role = match record.start().jintori() {
            Some(&start) if share.worker > 0 => {
                Role::Helper(Box::new(Prover::new(start, record.squares(), share)))
            }
            _ => Role::Leader(Review::shared(record, depth, share)),
        };
        Ok(Self { role, told: Vec::new() })
    }

    pub fn step(&mut self) -> Ts<Step> {
        send(&match &mut self.role {
            Role::Leader(review) => review_step(review),
            Role::Helper(prover) => Step::silent(prover.step().is_ok()),
        })
    }

    /// All that this worker knows, if that is more than when it last told.
    pub fn news(&mut self) -> Option<Ts<Findings>> {
        let findings = self.role.prover()?.findings();
        (findings != self.told).then(|| {
            self.told = findings.to_vec();
            send(&Findings(findings.to_vec()))
        })
    }

    pub fn hear(&mut self, findings: Ts<Findings>) -> Result<(), JsError> {
        if let Some(prover) = self.role.prover() {
            prover.hear(&findings.to_rust()?.0);
        }
        Ok(())
    }
}

impl Role {
    fn prover(&mut self) -> Option<&mut Prover> {
        match self {
            Self::Leader(review) => review.prover(),
            Self::Helper(prover) => Some(prover),
        }
    }
}
