//! Makes the table's sounds from a few notes each, so that none needs a file.

use roundtable_flow::Sound;

/// Samples to a second.
pub(super) const RATE: f32 = 22_050.0;

#[derive(Clone, Copy)]
enum Timbre {
    /// A pure tone that dies away.
    Ring,
    /// The same, falling by an octave.
    Fall,
    /// A bright tone that holds, like a horn's.
    Horn,
    /// Noise, the duller the lower its pitch.
    Noise,
}

/// A timbre, a pitch in hertz, a start and a length in milliseconds, and a volume in percent.
type Note = (Timbre, u16, u16, u16, u8);

#[rustfmt::skip]
fn notes(sound: Sound) -> &'static [Note] {
    use Timbre::*;
    match sound {
        Sound::Card => &[(Noise, 3000, 0, 50, 22), (Noise, 900, 55, 70, 45)],
        Sound::Shuffle => &[
            (Noise, 2600, 0, 60, 25), (Noise, 2200, 70, 60, 25), (Noise, 2800, 130, 60, 25),
            (Noise, 2300, 185, 60, 25), (Noise, 900, 260, 90, 45),
        ],
        Sound::Hooves => &[
            (Fall, 520, 0, 55, 30), (Fall, 400, 90, 55, 30), (Fall, 460, 170, 70, 40),
            (Fall, 520, 360, 55, 22), (Fall, 400, 450, 55, 22), (Fall, 460, 530, 70, 28),
        ],
        Sound::Dice => &[
            (Ring, 1500, 0, 35, 35), (Noise, 2500, 0, 25, 30), (Ring, 1250, 150, 35, 32),
            (Ring, 1650, 270, 30, 28), (Ring, 1350, 360, 30, 24), (Ring, 1550, 425, 30, 20),
            (Ring, 1300, 470, 40, 16),
        ],
        Sound::Blade => &[
            (Noise, 3400, 0, 70, 22), (Ring, 1870, 0, 600, 14), (Ring, 2960, 0, 450, 11),
            (Ring, 4410, 0, 300, 8),
        ],
        Sound::Drum => &[
            (Fall, 240, 0, 220, 45), (Noise, 600, 0, 80, 35), (Fall, 210, 230, 380, 50),
            (Noise, 600, 230, 100, 35),
        ],
        Sound::Thud => &[(Fall, 220, 0, 240, 50), (Noise, 500, 0, 140, 55)],
        Sound::Chime => &[(Ring, 784, 0, 400, 22), (Ring, 1175, 110, 550, 22)],
        Sound::Groan => &[(Horn, 233, 0, 200, 16), (Horn, 175, 170, 380, 16)],
        Sound::Magic => &[
            (Ring, 880, 0, 500, 14), (Ring, 1109, 80, 500, 14), (Ring, 1319, 160, 500, 14),
            (Ring, 1760, 240, 600, 14), (Ring, 2217, 320, 700, 10),
        ],
        Sound::Fanfare => &[
            (Horn, 392, 0, 140, 16), (Horn, 523, 150, 140, 16), (Horn, 659, 300, 140, 16),
            (Horn, 784, 450, 650, 16), (Horn, 523, 450, 650, 10),
        ],
        Sound::Bell => &[
            (Ring, 196, 0, 1500, 22), (Ring, 392, 0, 1300, 16), (Ring, 466, 0, 1000, 12),
            (Ring, 588, 0, 700, 8), (Ring, 1046, 0, 350, 6),
        ],
        Sound::Tick => &[(Ring, 1050, 0, 70, 38), (Noise, 2000, 0, 20, 25)],
        Sound::Clap => &[(Noise, 2400, 0, 140, 35), (Fall, 300, 0, 260, 35), (Ring, 1400, 0, 300, 14)],
        Sound::Gong => &[
            (Ring, 523, 0, 900, 22), (Ring, 1244, 0, 600, 12), (Ring, 523, 450, 1050, 24),
            (Ring, 1244, 450, 700, 12), (Ring, 1810, 450, 400, 7),
        ],
        Sound::Roll => &[
            (Noise, 3000, 0, 50, 22), (Fall, 260, 200, 130, 14), (Fall, 240, 390, 130, 17),
            (Fall, 260, 560, 120, 20), (Fall, 240, 710, 110, 24), (Fall, 260, 840, 110, 28),
            (Fall, 240, 955, 100, 32), (Fall, 260, 1055, 100, 37), (Fall, 240, 1145, 100, 42),
            (Fall, 260, 1230, 100, 47), (Fall, 240, 1310, 180, 52),
        ],
    }
}

fn samples_in(millis: u16) -> usize {
    (f32::from(millis) * RATE / 1000.0) as usize
}

/// Close to a sine, for a phase from -1 to 1.
fn wave(phase: f32) -> f32 {
    4.0 * phase * (1.0 - phase.abs())
}

pub(super) fn render(sound: Sound) -> Vec<f32> {
    let mut samples = Vec::new();
    let mut seed = 1_u32;
    for &(timbre, hertz, start, length, volume) in notes(sound) {
        let (start, length) = (samples_in(start), samples_in(length));
        samples.resize(samples.len().max(start + length), 0.0);
        let (step, mut phase, mut noise) = (2.0 * f32::from(hertz) / RATE, 0.0_f32, 0.0);
        for (index, sample) in samples[start..][..length].iter_mut().enumerate() {
            let left = 1.0 - index as f32 / length as f32;
            let fade = left * left * left;
            phase += match timbre {
                Timbre::Fall => step * (0.5 + 0.5 * left),
                _ => step,
            };
            if phase >= 1.0 {
                phase -= 2.0;
            }
            let value = match timbre {
                Timbre::Ring | Timbre::Fall => wave(phase) * fade,
                Timbre::Horn => (0.6 * wave(phase) + 0.6 * phase) * (4.0 * left).min(1.0),
                Timbre::Noise => {
                    seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                    noise += 3.0 * step * (seed as i32 as f32 / i32::MAX as f32 - noise);
                    noise * fade
                }
            };
            // A sudden start would click.
            let attack = (index as f32 / 60.0).min(1.0);
            *sample += value * attack * f32::from(volume) / 100.0;
        }
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_short_audible_unclipped_and_its_own() {
        let sounds = Sound::ALL.map(render);
        for (index, samples) in sounds.iter().enumerate() {
            let peak = samples
                .iter()
                .fold(0.0_f32, |peak, one| peak.max(one.abs()));
            let sound = Sound::ALL[index];
            assert!((0.1..0.9).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(samples.len() as f32 <= 1.5 * RATE, "{sound:?}");
            assert!(samples.last().unwrap().abs() < 0.01, "{sound:?} is cut off");
            assert!(!sounds[..index].contains(samples), "{sound:?}");
        }
    }
}
