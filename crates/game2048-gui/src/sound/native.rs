//! Windows and macOS: the system's default output.

use std::{sync::mpsc, time::Duration};

use cpal::{
    ErrorKind,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};

use super::{Failure, SharedSynth};

pub fn play_until_resting(synth: &SharedSynth) -> Result<(), Failure> {
    let device = cpal::default_host().default_output_device().ok_or("no sound device")?;
    let config = device.default_output_config()?.config();
    let rate = config.sample_rate;
    let channels = usize::from(config.channels);
    let source = synth.clone();
    let fill = move |samples: &mut [f32], _: &_| {
        let mut synth = source.lock();
        for frame in samples.chunks_mut(channels) {
            frame.fill(synth.sample(rate));
        }
    };
    let (failed, failures) = mpsc::channel();
    let stream =
        device.build_output_stream(config, fill, move |error| _ = failed.send(error), None)?;
    stream.play()?;
    while !synth.lock().is_resting() {
        if let Ok(error) = failures.recv_timeout(Duration::from_millis(250))
            && !plays_on_after(&error)
        {
            return Err(error.into());
        }
    }
    Ok(())
}

/// Whether the stream survives `error`. Plugging in headphones and a late buffer are reported as
/// errors too.
fn plays_on_after(error: &cpal::Error) -> bool {
    matches!(error.kind(), ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied | ErrorKind::Xrun)
}
