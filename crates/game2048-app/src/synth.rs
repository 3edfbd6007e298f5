//! Makes the sounds: soft bell-like notes on a pentatonic scale, so that any two go together.

use std::{f32::consts::TAU, time::Duration};

use game2048_core::Tile;

use crate::Cue;

/// How long a note takes to reach its full loudness. All times here are in seconds.
const ATTACK: f32 = 0.005;
const SILENCE_BEFORE_REST: f32 = 1.5;
/// Moves closer together than this are heard as one.
const SHORTEST_GAP: f32 = 0.035;
const MOST_NOTES: usize = 24;
/// No sum of notes gets louder than this.
const CEILING: f32 = 0.6;

struct Note {
    hertz: f32,
    loudness: f32,
    length: f32,
    /// The time since the note started, which is negative until then.
    age: f32,
}

/// The notes that are sounding.
#[derive(Default)]
pub struct Synth {
    notes: Vec<Note>,
    /// The time left until the sound device may be closed.
    awake_for: f32,
}

/// The pitch of a step of the C major pentatonic scale, from middle C.
fn pitch(step: u8) -> f32 {
    let semitones = 12 * (step / 5) + [0, 2, 4, 7, 9][usize::from(step % 5)];
    261.63 * (f32::from(semitones) / 12.0).exp2()
}

/// The step of the scale for `tile`. It stops rising at 131072, since higher notes are shrill.
fn step(tile: Tile) -> u8 {
    tile.exponent().clamp(2, 17) - 2
}

impl Synth {
    /// Starts the notes of `cue`, with their loudness multiplied by `gain`.
    pub fn add(&mut self, cue: Cue, gain: f32) {
        let youngest = self.notes.iter().map(|note| note.age).fold(f32::MAX, f32::min);
        self.add_after(youngest, cue, gain);
    }

    /// All the samples of one cue, for a device that does its own mixing. A move's cue has none if
    /// the `gap` since the last cue is too short.
    pub fn render(cue: Cue, gain: f32, gap: Duration, rate: u32) -> Vec<f32> {
        let mut synth = Synth::default();
        synth.add_after(gap.as_secs_f32(), cue, gain);
        std::iter::from_fn(|| (!synth.notes.is_empty()).then(|| synth.sample(rate))).collect()
    }

    fn add_after(&mut self, gap: f32, cue: Cue, gain: f32) {
        let is_crowded = gap < SHORTEST_GAP;
        // Each note lasts for `length`, and starts `spacing` after the one before.
        let (pitches, loudness, length, spacing) = match cue {
            Cue::Move | Cue::Merge(_) if is_crowded => return,
            Cue::Move => (vec![196.0], 0.16, 0.07, 0.0),
            Cue::Merge(tile) => (vec![pitch(step(tile))], 0.26, 0.24, 0.0),
            // The more there is to celebrate, the more notes.
            Cue::LargestTile(tile) => {
                ([step(tile), step(tile) + 3].map(pitch).into(), 0.24, 0.35, 0.08)
            }
            Cue::BestScore => ([8, 10, 12].map(pitch).into(), 0.22, 0.4, 0.08),
            Cue::Win => ([5, 7, 8, 10, 12, 15].map(pitch).into(), 0.22, 0.6, 0.09),
            Cue::GameOver => ([4, 2, 0].map(pitch).into(), 0.2, 0.45, 0.16),
        };
        for (index, hertz) in pitches.into_iter().enumerate().take(MOST_NOTES - self.notes.len()) {
            let age = -spacing * index as f32;
            self.notes.push(Note { hertz, loudness: loudness * gain, length, age });
        }
        self.awake_for = SILENCE_BEFORE_REST;
    }

    /// Whether the synth has been silent for long enough to close the sound device.
    pub fn is_resting(&self) -> bool {
        self.awake_for <= 0.0
    }

    /// The next sample, from -1 to 1, at `rate` samples a second.
    pub fn sample(&mut self, rate: u32) -> f32 {
        let step = 1.0 / rate as f32;
        let mut sum = 0.0;
        self.notes.retain_mut(|note| {
            note.age += step;
            // The envelope starts and ends at 0, so there is no click.
            let envelope = (note.age / ATTACK).clamp(0.0, 1.0)
                * (1.0 - note.age / note.length).max(0.0).powi(3);
            let phase = TAU * note.hertz * note.age;
            // The octave dies away faster than the note, as a bell's does.
            let octave = 0.2 * envelope * (2.0 * phase).sin();
            sum += note.loudness * envelope * (phase.sin() + octave);
            note.age < note.length
        });
        if self.notes.is_empty() {
            self.awake_for -= step;
        }
        // A soft limit: many notes at once are squeezed, not clipped.
        CEILING * (sum / CEILING).tanh()
    }
}
