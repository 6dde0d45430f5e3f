//! Sending the game's samples to the sound device, from a thread of its own.

use std::any::Any;

use duskwing_game::Speaker;

use crate::report;

/// Plays for as long as what it returns is kept. With no device there is silence.
pub(crate) fn play(speaker: Speaker) -> Option<impl Any> {
    device::open(speaker)
        .inspect_err(|cause| report::remark(&format!("note: there is no sound: {cause:#}")))
        .ok()
}

/// `PipeWire` serves this protocol too.
#[cfg(target_os = "linux")]
mod device {
    use anyhow::{Context, Result};
    use duskwing_game::{SAMPLE_RATE, Speaker};
    use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
    use pulseaudio::protocol::{
        ChannelMap, DEFAULT_SINK, PlaybackStreamParams, SampleFormat, SampleSpec,
    };
    use pulseaudio::{AsPlaybackSource, Client, PlaybackStream};

    /// A twentieth of a second. The server would otherwise ask for two whole ones.
    const BUFFER_BYTES: u32 = SAMPLE_RATE * 4 / 20;

    pub(super) fn open(speaker: Speaker) -> Result<(Client, PlaybackStream)> {
        let client =
            Client::from_env(c"Duskwing").context("no PulseAudio or PipeWire server answers")?;
        let stream = PlaybackStreamParams {
            sample_spec: SampleSpec {
                format: SampleFormat::S16Le,
                channels: 2,
                sample_rate: SAMPLE_RATE,
            },
            channel_map: ChannelMap::stereo(),
            sink_name: Some(DEFAULT_SINK.to_owned()),
            buffer_attr: BufferAttr { target_length: BUFFER_BYTES, ..BufferAttr::default() },
            flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
            ..PlaybackStreamParams::default()
        };
        let mut samples = Vec::new();
        let source = move |bytes: &mut [u8]| {
            samples.resize(bytes.len() / 4, [0; 2]);
            speaker.fill(&mut samples);
            let pairs = bytes.as_chunks_mut().0.iter_mut().zip(samples.as_flattened());
            pairs.for_each(|(pair, sample)| *pair = sample.to_le_bytes());
            samples.len() * 4
        };
        let stream =
            pollster::block_on(client.create_playback_stream(stream, source.as_playback_source()))?;
        Ok((client, stream))
    }
}

#[cfg(any(windows, target_os = "macos"))]
mod device {
    use anyhow::{Context, Result};
    use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
    use cpal::{BufferSize, OutputCallbackInfo, Sample, Stream, StreamConfig};
    use duskwing_game::{SAMPLE_RATE, Speaker};

    pub(super) fn open(speaker: Speaker) -> Result<Stream> {
        let device =
            cpal::default_host().default_output_device().context("no device is plugged in")?;
        let config = StreamConfig {
            channels: 2,
            sample_rate: SAMPLE_RATE,
            buffer_size: BufferSize::Default,
        };
        let mut samples = Vec::new();
        let source = move |levels: &mut [f32], _: &OutputCallbackInfo| {
            samples.resize(levels.len() / 2, [0; 2]);
            speaker.fill(&mut samples);
            levels
                .iter_mut()
                .zip(samples.as_flattened())
                .for_each(|(level, sample)| *level = sample.to_sample());
        };
        let stream = device.build_output_stream(config, source, |_| {}, None)?;
        stream.play()?;
        Ok(stream)
    }
}

#[cfg(not(any(target_os = "linux", windows, target_os = "macos")))]
mod device {
    pub(super) fn open(_: duskwing_game::Speaker) -> anyhow::Result<()> {
        anyhow::bail!("it is not written for this system")
    }
}
