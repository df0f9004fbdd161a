//! Where a run stands among those like it.

use std::borrow::Cow;

use super::wording::{self, counted};
use crate::analysis::Group;
use crate::report::RunId;
use crate::report::grouping::{self, Confinement, Exclusion, GroupKey, SHORTEST_PROMPT};
use crate::schema::Field;
use crate::schema::number::show_rate;
use crate::site::Site;

/// Within this share of each other, two figures are about the same.
const ABOUT_THE_SAME: f64 = 0.1;

pub enum Standing<'s> {
    Excluded(Exclusion),
    /// Nobody else has measured its first rate in its group.
    Alone(&'s Group),
    /// So many others have, with this median, and the run's rate is so many times that.
    Among {
        group: &'s Group,
        rate: Field,
        others: usize,
        median: f64,
        ratio: f64,
    },
}

impl<'s> Standing<'s> {
    pub fn of(site: &'s Site, id: RunId) -> Self {
        let (run, report) = (site.run(id), site.report_of(id));
        let Some(group) = site.group_of(id) else {
            return Self::Excluded(
                GroupKey::of(run, &report.document.id).err().unwrap_or(Exclusion::ShortPrompt),
            );
        };
        let among = group.summaries.iter().find_map(|summary| {
            let own = grouping::summarised_rate(run, summary.rate)?;
            let (others, median) = summary.others(report.contributor)?;
            Some(Self::Among { group, rate: summary.rate, others, median, ratio: own / median })
        });
        among.unwrap_or(Self::Alone(group))
    }

    pub fn group(&self) -> Option<&'s Group> {
        match self {
            Self::Excluded(_) => None,
            Self::Alone(group) | Self::Among { group, .. } => Some(group),
        }
    }

    /// One sentence.
    pub fn verdict(&self) -> Cow<'static, str> {
        match *self {
            Self::Excluded(Exclusion::Status(status)) => {
                format!("Left out of summaries: it is marked {status}.").into()
            }
            Self::Excluded(Exclusion::Peak) => {
                "Left out of summaries: it is a peak, not a typical rate.".into()
            }
            Self::Excluded(Exclusion::Unknown(name)) => {
                format!("Left out of summaries: its {} is not stated.", name.key()).into()
            }
            Self::Excluded(Exclusion::ShortPrompt) => format!(
                "Left out of summaries: prefill over fewer than {SHORTEST_PROMPT} tokens is mostly overhead."
            )
            .into(),
            Self::Alone(group) => Cow::from(match group.confinement {
                None => "Nobody else has measured this setup yet.",
                Some(Confinement::MixedRig) => "Not compared with other reports: it ran on a mix of chips.",
                Some(Confinement::OffChip) => {
                    "Not compared with other reports: with weights off the chip, the host sets the pace."
                }
                Some(Confinement::UnknownConcurrency) => {
                    "Not compared with other reports: the number of requests is not stated."
                }
                Some(Confinement::UnknownQuant) => {
                    "Not compared with other reports: its quant is not stated."
                }
            }),
            Self::Among { rate, others, median, ratio, .. } => {
                let how = match ratio {
                    _ if (ratio - 1.0).abs() <= ABOUT_THE_SAME => "About the same as".into(),
                    2.0.. => format!("{} times as fast as", show_rate(ratio)),
                    1.0.. => format!("{:.0}% faster than", (ratio - 1.0) * 100.0),
                    _ => format!("{:.0}% slower than", (1.0 - ratio) * 100.0),
                };
                format!(
                    "{how} {} got: {} {} tok/s.",
                    counted(others, "other contributor"),
                    wording::in_sentence(rate),
                    show_rate(median)
                )
                .into()
            }
        }
    }
}
