//! Joins a tool's separate prompt and generation tests into one run, where nothing is in doubt.

use foldhash::HashMap;

use super::Reading;
use super::reading::number;
use crate::schema::{Band, Field, Kind};

/// Two tests share a run if all else about them matches, neither has another such partner, and
/// they lie in one context band.
pub fn pair(tests: Vec<Reading>) -> Vec<Reading> {
    let mut alike: HashMap<_, [Vec<usize>; 2]> = HashMap::default();
    let mut order = Vec::new();
    for (place, test) in tests.iter().enumerate().filter(|(_, test)| test.get(Field::Combined).is_none()) {
        let partners = alike.entry(setup(test)).or_default();
        partners[usize::from(test.get(Field::Prefill).is_none())].push(place);
        order.push(setup(test));
    }
    let pairs = order.iter().filter_map(|setup| match alike.remove(setup)?.each_ref().map(Vec::as_slice) {
        [&[prompt], &[generation]] if band(&tests[prompt]) == band(&tests[generation]) => {
            Some((prompt.min(generation), prompt.max(generation)))
        }
        _ => None,
    });
    let pairs: Vec<_> = pairs.collect();

    let mut tests: Vec<_> = tests.into_iter().map(Some).collect();
    for (first, second) in pairs {
        if let (Some(second), Some(first)) = (tests[second].take(), &mut tests[first]) {
            first.fill_from(&second);
        }
    }
    tests.into_iter().flatten().collect()
}

type Setup<'r> = (Vec<(Field, &'r str)>, &'r [(String, String)], Option<&'r str>);

fn setup(test: &Reading) -> Setup<'_> {
    let is_measured = |field: Field| {
        field.kind() == Kind::Rate
            || matches!(field, Field::PromptTokens | Field::OutputTokens | Field::Ttft | Field::Date)
    };
    let mut facts: Vec<_> = test
        .facts
        .iter()
        .filter(|fact| !is_measured(fact.field))
        .map(|fact| (fact.field, &*fact.text))
        .collect();
    facts.sort_unstable();
    (facts, &test.settings, test.model_label.as_deref())
}

fn band(test: &Reading) -> Band {
    Band::of_lengths(|field| number(test.get(field)?))
}
