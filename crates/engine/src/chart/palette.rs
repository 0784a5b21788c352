//! Chart colours. The neutral ones repeat the tokens in `style/tokens.css`.

use plotters::style::RGBColor;

/// Worst to best, from rust to blue: safe for the common kinds of colour blindness.
const GRADES: [RGBColor; 5] = [
    RGBColor(184, 66, 22),
    RGBColor(236, 158, 72),
    RGBColor(186, 182, 160),
    RGBColor(104, 172, 212),
    RGBColor(36, 106, 178),
];

/// Very low to very high, from pale to deep, so that the order survives without colour.
const RISKS: [RGBColor; 5] = [
    RGBColor(205, 214, 208),
    RGBColor(240, 205, 110),
    RGBColor(236, 143, 62),
    RGBColor(204, 66, 52),
    RGBColor(140, 36, 104),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Ink {
    Paper,
    Grid,
    Muted,
    Text,
    Accent,
    Grade {
        index: usize,
        of: usize,
    },
    /// One of the five classes of hazard, from the lowest.
    Risk(usize),
}

impl Ink {
    /// A grade's or a class's colour and the colour of text on it, for CSS.
    pub fn css(self) -> (String, String) {
        let css = |RGBColor(red, green, blue)| format!("#{red:02x}{green:02x}{blue:02x}");
        (css(self.color(Theme::Light)), css(text_on(self.color(Theme::Light))))
    }

    pub fn rgb(self) -> [u8; 3] {
        let RGBColor(red, green, blue) = self.color(Theme::Light);
        [red, green, blue]
    }

    pub(super) fn color(self, theme: Theme) -> RGBColor {
        let (light, dark) = match self {
            Self::Paper => (RGBColor(255, 255, 255), RGBColor(26, 33, 40)),
            Self::Grid => (RGBColor(228, 232, 236), RGBColor(48, 58, 68)),
            Self::Muted => (RGBColor(84, 97, 110), RGBColor(160, 173, 185)),
            Self::Text => (RGBColor(23, 33, 43), RGBColor(232, 237, 241)),
            Self::Accent => (RGBColor(11, 104, 114), RGBColor(94, 198, 208)),
            // On a dark ground the palest class would shine, and the deepest vanish.
            Self::Risk(0) => (RISKS[0], RGBColor(72, 84, 92)),
            Self::Risk(4) => (RISKS[4], RGBColor(236, 110, 200)),
            Self::Risk(class) => return RISKS[class],
            Self::Grade { index, of } => {
                let place = index as f64 / (of.max(2) - 1) as f64 * (GRADES.len() - 1) as f64;
                return blend(
                    GRADES[place.floor() as usize],
                    GRADES[place.ceil() as usize],
                    place.fract(),
                );
            }
        };
        if theme == Theme::Light { light } else { dark }
    }
}

pub(super) fn blend(from: RGBColor, to: RGBColor, share: f64) -> RGBColor {
    let mix = |from: u8, to: u8| {
        (f64::from(from) + (f64::from(to) - f64::from(from)) * share).round() as u8
    };
    RGBColor(mix(from.0, to.0), mix(from.1, to.1), mix(from.2, to.2))
}

/// Black or white, whichever has more contrast with `ground` by WCAG's formula.
pub(super) fn text_on(ground: RGBColor) -> RGBColor {
    let linear = |channel: u8| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
    let luminance =
        0.2126 * linear(ground.0) + 0.7152 * linear(ground.1) + 0.0722 * linear(ground.2);
    if luminance > 0.179 { RGBColor(0, 0, 0) } else { RGBColor(255, 255, 255) }
}
