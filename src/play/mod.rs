//! What both games share, written once: seats, history, undo and records.

mod cpu;
mod player;
mod position;
mod record;
mod session;
mod setup;
mod view;

pub use cpu::{Cpu, CpuError};
pub use player::{Colour, Name, NameTooLong, Player};
pub use position::Position;
pub use record::{Record, RecordError};
pub use session::{Action, Aids, Question, Refusal, Session};
pub use setup::{ChallengeSetup, DailySetup, HeadStart, JintoriSetup, Setup, SetupError, TerritoriesSetup};
pub use view::{BoardView, Claim, SessionView};
