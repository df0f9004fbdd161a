//! The devices that llama.cpp found, and which of them it used.

use super::banner;
use crate::limits;
use crate::schema::Field;
use crate::source::{Span, pattern};
use crate::tool::log::Line;
use crate::tool::reading::number;
use crate::tool::{Fact, Reading};

/// An integrated GPU reports only its share of the pool. Above this, the share can be of 128 GB only.
const WHOLE_POOL_MIB: f64 = 115_000.0;

#[derive(Clone, Debug)]
pub struct Device {
    /// Not known for a lone `Device 0:` line, which CUDA and ROCm both print.
    backend: Option<&'static str>,
    index: usize,
    name: String,
    pub(super) mebibytes: Option<f64>,
    pub(super) integrated: bool,
    span: Span,
}

impl Device {
    pub fn new(backend: Option<&'static str>, index: usize, name: &str, span: Span) -> Self {
        // The last brackets may hold a driver's name for the chip, or Metal's for the device.
        let bare =
            pattern!(r"\s*\((?:RADV|NVK|LLVM|[A-Z]{2,3}[0-9]? (?:G|GT)[0-9]|DG2|LNL|MTL|ARL|PTL)[^()]*\)$")
                .replace(name.trim(), "");
        let name = bare.strip_circumfix("MTL0 (", ')').unwrap_or(&bare).trim_end_matches(" Series");
        let integrated = pattern!(r"Processor|Radeon(?:\(TM\))? (?:[0-9]{3}M |80[456]0S )?Graphics|Radeon(?:\(TM\))? [0-9]{3}M|UHD|Iris|Intel(?:\(R\))? (?:Arc(?:\(TM\))? )?Graphics|llvmpipe").is_match(name);
        Self { backend, index, name: name.into(), mebibytes: None, integrated, span }
    }

    fn is(&self, backend: Option<&str>, index: usize) -> bool {
        backend.is_some_and(|backend| self.runs_on(backend)) && self.index == index
    }

    fn runs_on(&self, backend: &str) -> bool {
        // Older ROCm builds call themselves CUDA in one place or another.
        let is_cuda_like = |backend| backend == "CUDA" || backend == "ROCm";
        self.backend == Some(backend) || self.backend.is_none_or(is_cuda_like) && is_cuda_like(backend)
    }
}

/// The name that reports use for a GPU backend as llama.cpp prints it.
pub fn gpu_backend(printed: &str) -> Option<&'static str> {
    let known = ["CUDA", "ROCm", "Vulkan", "Metal", "SYCL", "OpenCL", "MUSA", "CANN", "Kompute", "WebGPU"];
    let printed = match printed.trim() {
        "MTL" => "Metal",
        "HIP" => "ROCm",
        printed => printed.split(' ').next()?,
    };
    known.into_iter().find(|known| known.eq_ignore_ascii_case(printed))
}

/// The devices that have been announced so far.
#[derive(Default)]
pub struct Banners {
    pub devices: Vec<Device>,
    /// From the line that opens a list of `Device N:` lines.
    listing: Option<&'static str>,
    /// Whether another machine was called on, through RPC.
    remote: bool,
}

/// What a run says about the devices that it used.
#[derive(Default)]
pub struct Selection<'a> {
    /// The backends that were loaded, if they are printed.
    pub backends: Option<&'a str>,
    /// `CUDA0/CUDA1`, or `none`.
    pub devices: Option<&'a str>,
    pub tensor_split: Option<&'a str>,
    /// The one device that is used when the model is not split.
    pub only: Option<usize>,
    /// Whether it names RPC servers.
    pub remote: bool,
}

impl Banners {
    pub fn see(&mut self, line: Line) {
        let text = line.text;
        if text.contains("RPC") || text.contains("-rpc") {
            self.remote |= pattern!(r"RPC\[|RPC[0-9]+ +[:(]|\s--?rpc[ =]").is_match(text);
        }
        if text.contains("ggml_") && text.contains(" devices") {
            self.listing = text.split(' ').find_map(gpu_backend).or(self.listing);
        } else if let Some(device) = banner::device(line, self.listing) {
            self.add(device);
        } else if let Some(device) = banner::mention(line)
            && !self.devices.iter().any(|known| known.is(device.backend, device.index))
        {
            self.add(device);
        }
    }

    /// A device that is announced again, as by the next run, replaces itself and those after it.
    pub fn add(&mut self, device: Device) {
        self.devices.retain(|known| known.backend != device.backend || known.index < device.index);
        if self.devices.len() < limits::RIG_CHIPS {
            self.devices.push(device);
        }
    }

    /// States the backend, chip, device count and memory, as far as they are certain.
    pub fn describe(&self, selection: &Selection, reading: &mut Reading) {
        let named = selection.devices.into_iter().flat_map(|devices| devices.split(['/', ',']));
        let named: Vec<_> = named.filter_map(split_device).collect();
        let mut backends: Vec<_> = match (&named[..], selection.backends) {
            ([], Some(loaded)) => loaded.split([',', '/', '+']).filter_map(gpu_backend).collect(),
            ([], None) => self.devices.iter().filter_map(|device| device.backend).collect(),
            (named, _) => named.iter().map(|(backend, _)| *backend).collect(),
        };
        backends.dedup();
        if let [backend] = backends[..] {
            reading.set(Field::Backend, backend);
        }
        // Part of the work was done on another machine, whose devices have no names here.
        let listed = selection.devices.filter(|devices| !["", "auto"].contains(devices));
        if listed.map_or(self.remote || selection.remote, |devices| devices.contains("RPC")) {
            return;
        }

        let mut used = if named.is_empty() {
            self.used_by_default(&backends)
        } else {
            let is_named =
                |device: &&Device| named.iter().any(|(backend, index)| device.is(Some(backend), *index));
            self.devices.iter().filter(is_named).collect()
        };
        let shares: Vec<_> = selection
            .tensor_split
            .into_iter()
            .flat_map(|split| split.split(['/', ';']))
            .filter_map(number)
            .collect();
        let sharing = shares.iter().filter(|share| **share > 0.0).count();
        let mut places = 0..;
        match selection.only {
            Some(only) => used.retain(|_| places.next() == Some(only)),
            None if sharing > 0 => used.retain(|_| {
                places.next().and_then(|place| shares.get(place)).is_some_and(|share| *share > 0.0)
            }),
            None => {}
        }
        // Banners are often lost, or pasted in part.
        let stated =
            [selection.only.map_or(0, |_| 1), sharing, named.len()].into_iter().find(|count| *count > 0);
        let count = stated.unwrap_or(used.len());
        reading.set_some(Field::Devices, (count > 0).then_some(count));
        if used.len() == count {
            name_chips(&used, reading);
        }
    }

    /// What llama.cpp picks when it is told nothing: all devices, but integrated ones only for want of others.
    fn used_by_default(&self, backends: &[&str]) -> Vec<&Device> {
        let is_loaded =
            |device: &&Device| backends.is_empty() || backends.iter().any(|backend| device.runs_on(backend));
        let mut used: Vec<_> = self.devices.iter().filter(is_loaded).collect();
        if used.iter().any(|device| !device.integrated) {
            used.retain(|device| !device.integrated);
        }
        if backends.len() < 2 {
            return used;
        }
        // Each backend may list the same cards, and nothing says which one drove them.
        let first = used.first().map(|device| device.backend);
        let (own, others): (Vec<&Device>, Vec<_>) =
            used.iter().partition(|device| Some(device.backend) == first);
        let alike = |(a, b): (&&Device, &&Device)| a.name.contains(&b.name) || b.name.contains(&a.name);
        let are_same = others.len() == own.len() && others.iter().zip(&own).all(alike);
        if others.is_empty() || are_same { own } else { Vec::new() }
    }
}

fn name_chips(used: &[&Device], reading: &mut Reading) {
    let Some(first) = used.first() else { return };
    reading.context.extend(used.iter().map(|device| device.span));
    if used.iter().any(|device| device.name != first.name) {
        reading.facts.extend(used.iter().map(|device| Fact {
            field: Field::Chip,
            text: device.name.clone(),
            span: device.span,
        }));
        return;
    }
    // Drivers give these names to many chips.
    if !pattern!(r"^(?:AMD Radeon|Intel(?:\(R\))?(?: Arc)?|NVIDIA)(?:\(TM\))? Graphics(?: Device)?$|^Orin$")
        .is_match(&first.name)
    {
        reading.set_at(first.span, Field::Chip, &first.name);
    }
    let alike = |size: &f64| {
        used.iter().all(|device| device.mebibytes.is_some_and(|own| (own / size - 1.0).abs() < 0.05))
    };
    if let Some(size) =
        first.mebibytes.filter(alike).filter(|size| !first.integrated || *size > WHOLE_POOL_MIB)
    {
        reading.set_at(first.span, Field::Memory, format!("{:.2} GB", size / 1024.0));
    }
}

/// `CUDA1` as its backend and index.
pub fn split_device(device: &str) -> Option<(&'static str, usize)> {
    let backend = device.trim().trim_end_matches(|c: char| c.is_ascii_digit());
    Some((gpu_backend(backend)?, device.trim()[backend.len()..].parse().unwrap_or(0)))
}
