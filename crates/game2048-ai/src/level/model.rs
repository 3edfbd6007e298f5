//! What a board is worth to a player of one level.
//!
//! Two small networks have learned, from games of the level's [`Person`], the points still to come
//! and the chance of the next big tile. They miss tactics, so the likeliest new tiles and replies
//! are played out before they are read.

use std::sync::LazyLock;

use game2048_core::{Board4x4, FourChance, Slide};

use super::{
    features::{Indices, STAGES, WEIGHT_COUNT, features, stage_of},
    person::Person,
};
use crate::{
    FileError, Level,
    file_format::{Format, Reader, Writer},
    network::{Network, logistic},
};

const FORMAT: Format = Format { name: "game2048-level", newest: 1 };
/// A stored weight of 1 stands for this much. Most weights then fit in one byte of the file.
const STEP: f32 = 1.0 / 512.0;
/// The points still to come when the weights add up to 0. The sum is the logarithm of a factor on
/// this, since a fault costs about the same share of the points at any stage.
const BASE_POINTS: f32 = 4000.0;
/// A cap on that sum, far above any level's games, which keeps early training from overflowing.
const MAX_POINTS_SUM: f32 = 4.0;
/// A variation that is less likely than this is not played out further.
const MIN_PROBABILITY: f64 = 0.1;
/// A reply counts as this likely at most, or a forced line could be followed to the game's end.
const MAX_SHARE: f64 = 0.8;

/// The models of the levels below [`Level::Coach`], in order. Each is unpacked when first needed.
pub(crate) type Models = [LazyLock<Model>; 4];

/// The built-in models, which `cargo xtask levels` makes.
pub(crate) static BUILT_IN: Models = [
    LazyLock::new(|| built_in(Level::Tile512, include_bytes!("../../levels/512.weights"))),
    LazyLock::new(|| built_in(Level::Tile1024, include_bytes!("../../levels/1024.weights"))),
    LazyLock::new(|| built_in(Level::Tile2048, include_bytes!("../../levels/2048.weights"))),
    LazyLock::new(|| built_in(Level::Tile4096, include_bytes!("../../levels/4096.weights"))),
];

fn built_in(level: Level, bytes: &[u8]) -> Model {
    Model::from_bytes(level, bytes).expect("a test reads the same bytes")
}

/// What a player can expect from an afterstate. A lost game has the default, which is nothing.
#[derive(Clone, Copy, Default)]
pub(crate) struct Prospect {
    /// The points still to come.
    pub points: f32,
    /// The chance of doubling the largest tile.
    pub chance: f32,
}

impl Prospect {
    /// The prospect that the two networks' sums of weights stand for.
    pub fn from_sums(points: f32, chance: f32) -> Prospect {
        Prospect {
            points: BASE_POINTS * libm::expf(points.min(MAX_POINTS_SUM)),
            chance: logistic(chance),
        }
    }

    /// Given that this is the prospect after `slide`, the prospect of making it on `before`.
    pub fn before(self, slide: Slide<Board4x4>, before: Board4x4) -> Prospect {
        let makes_tile = slide.board.largest_tile() > before.largest_tile();
        let chance = if makes_tile { 1.0 } else { self.chance };
        Prospect { points: self.points + slide.points as f32, chance }
    }

    /// Adds `share` of `other`, as a step in taking a weighted mean.
    pub fn plus(self, share: f32, other: Prospect) -> Prospect {
        Prospect {
            points: self.points + share * other.points,
            chance: self.chance + share * other.chance,
        }
    }
}

/// One level's two networks, with their weights rounded to 16 bits.
pub(crate) struct Model {
    pub level: Level,
    points: Vec<i16>,
    chance: Vec<i16>,
    /// For each stage, the points still to come from a well-kept board.
    usual_points: Vec<f32>,
}

impl Model {
    /// Returns the contents of a level's file, given the weights from training.
    pub fn file(networks: [impl Iterator<Item = f32>; 2], usual_points: &[f32]) -> Vec<u8> {
        let mut file = Writer::new(FORMAT, FORMAT.newest);
        for weights in networks {
            file.signed(&Vec::from_iter(weights.map(|weight| (weight / STEP).round() as i16)));
        }
        for &points in usual_points {
            file.float(points);
        }
        file.finish()
    }

    fn from_bytes(level: Level, bytes: &[u8]) -> Result<Model, FileError> {
        let mut file = Reader::new(bytes, FORMAT)?;
        let points = file.signed(WEIGHT_COUNT)?;
        let chance = file.signed(WEIGHT_COUNT)?;
        let usual_points = (0..STAGES).map(|_| file.float()).collect::<Result<_, _>>()?;
        Ok(Model { level, points, chance, usual_points })
    }

    /// The points that a player of this level still makes from a well-kept board at the stage of
    /// `board`.
    pub fn usual_points(&self, board: Board4x4) -> f64 {
        self.usual_points[stage_of(board)].into()
    }

    /// The prospect of making `slide` on `board`, and then playing on as the level's person does.
    pub fn prospect(
        &self,
        network: &Network,
        four_chance: FourChance,
        board: Board4x4,
        slide: Slide<Board4x4>,
    ) -> Prospect {
        let lookahead =
            Lookahead { model: self, person: Person::of(self.level), network, four_chance };
        lookahead.prospect(slide.board, 1.0).before(slide, board)
    }

    fn read(&self, board: Board4x4) -> Prospect {
        let indices = features(board);
        Prospect::from_sums(sum(&self.points, &indices), sum(&self.chance, &indices))
    }
}

fn sum(weights: &[i16], indices: &Indices) -> f32 {
    let steps = indices.as_flattened().iter().map(|&index| i32::from(weights[index as usize]));
    steps.sum::<i32>() as f32 * STEP
}

/// Averages over the new tiles and the person's replies. No random number is drawn.
struct Lookahead<'a> {
    model: &'a Model,
    person: Person,
    network: &'a Network,
    four_chance: FourChance,
}

impl Lookahead<'_> {
    /// The prospect of the afterstate `board`, which play reaches with `probability`.
    fn prospect(&self, board: Board4x4, probability: f64) -> Prospect {
        if probability < MIN_PROBABILITY {
            return self.model.read(board);
        }
        let mut mean = Prospect::default();
        for spawned in board.spawns(self.four_chance) {
            for choice in self.person.choices(self.network, spawned.board).into_iter().flatten() {
                let share = spawned.probability * f64::from(choice.probability);
                let next = self.prospect(choice.slide.board, probability * share.min(MAX_SHARE));
                mean = mean.plus(share as f32, next.before(choice.slide, board));
            }
        }
        mean
    }
}
