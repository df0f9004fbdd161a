//! Each tool other than llama-bench, and the field that each of its rates belongs in.

use serde_json::{Value, json};

use super::{assert_runs, read};

#[track_caller]
fn assert_gives(input: &str, expected: Value) {
    assert_runs(&read(input, &[]), expected);
}

const TIMINGS: &str = "\
prompt eval time =  500.00 ms /  1000 tokens (  0.50 ms per token,  2000.00 tokens per second)
       eval time = 4000.00 ms /   200 tokens ( 20.00 ms per token,    50.00 tokens per second)
";

#[test]
fn a_full_llama_cpp_log_describes_its_timings() {
    let log = "Device 0: NVIDIA GeForce RTX 4090, compute capability 8.9, VMM: yes
build: 5000 (abc1234) with cc for x86_64-linux-gnu
llama_model_loader: loaded meta data with 30 key-value pairs and 291 tensors from m/Example-7B-UD-Q4_K_XL.gguf (version GGUF V3)
print_info: file type   = Q4_K - Medium
load_tensors: offloaded 33/33 layers to GPU
load_tensors:   CPU_Mapped model buffer size =   200.00 MiB
load_tensors:        CUDA0 model buffer size =  4000.00 MiB
llama_context: n_ctx         = 8192
llama_context: flash_attn    = enabled
llama_kv_cache: size = 800.00 MiB, K (q8_0): 300.00 MiB, V (f16): 500.00 MiB
sampling time = 10.00 ms / 200 runs ( 0.05 ms per token, 20000.00 tokens per second)
";
    let run = json!({
        "chip": "RTX 4090", "backend": "CUDA", "placement": "gpu", "model": "Example-7B", "quant": "UD-Q4_K_XL",
        "runtime_version": "5000 (abc1234)", "context": 8192, "flash_attention": true, "kv_cache": "K q8_0, V f16",
        "prefill": 2000, "prompt_tokens": 1000, "generation": 50, "output_tokens": 200, "speculative": true,
    });
    assert_gives(&format!("{log}{TIMINGS}draft acceptance rate = 0.70000"), json!([run]));

    let moved = "Tensor blk.3.ffn_up_exps.weight buffer type overriden to CPU\n";
    for log in [log.replace("33/33", "20/33"), format!("{log}{moved}")] {
        assert_gives(&(log + TIMINGS), json!([{"placement": "split"}]));
    }
}

#[test]
fn a_quiet_server_log_names_its_build_device_and_model() {
    let log = "I cmn  common_param: common_params_print_info: build 9000 (abc1234) with GNU 15 for Linux
I cmn  common_param:   - CPU     : Some Processor (32000 MiB, 30000 MiB free)
I cmn  common_param:   - CUDA0   : NVIDIA GeForce RTX 4090 (24000 MiB, 23000 MiB free)
I srv    load_model: loading model '/models/Example-7B-Q8_0.gguf'
I slot print_timing: id  0 | task 0 | n_gen = 100, tg = 55.00 t/s
";
    let run = json!({"chip": "RTX 4090", "model": "Example-7B", "runtime_version": "9000 (abc1234)", "generation": 50});
    assert_gives(&format!("{log}{TIMINGS}"), json!([run]));
}

#[test]
fn a_router_log_credits_each_request_to_the_model_on_its_port() {
    let log = "[40001] srv load_model: loading model 'First-7B.gguf'
[40002] srv load_model: loading model 'Second-7B.gguf'
[40001] eval time = 4000.00 ms / 200 tokens
[40002] eval time = 5000.00 ms / 200 tokens";
    assert_gives(
        log,
        json!([{"model": "First-7B", "generation": 50}, {"model": "Second-7B", "generation": 40}]),
    );
}

#[test]
fn timings_take_decimal_commas_and_skip_what_was_not_timed() {
    assert_gives(&TIMINGS.replace('.', ","), json!([{"prefill": 2000, "generation": 50}]));
    let cached = TIMINGS.replace(" 500.00", "0.00").replace("2000.00", "inf");
    assert_gives(&cached, json!([{"prefill": null, "generation": 50}]));
    assert_gives(
        "[ Prompt: 900.5 t/s | Generation: 45.5 t/s ]",
        json!([{"prefill": 900.5, "generation": 45.5}]),
    );
}

#[test]
fn a_server_stream_gives_its_last_timings() {
    let chunk = |rate: u32| {
        let timings =
            json!({"cache_n": 4000, "prompt_n": 300, "prompt_per_second": 900, "predicted_per_second": rate});
        format!("data: {}\n\n", json!({"id": "a", "system_fingerprint": "b5000-abc1234", "timings": timings}))
    };
    let run = json!({"generation": 50, "prefill": 900, "depth": 4000, "runtime": "llama.cpp"});
    assert_gives(&(chunk(70) + &chunk(50)), json!([run]));
    assert_gives(r#"{"predicted_per_second": 50}"#, json!([{"generation": 50, "runtime": null}]));
}

#[test]
fn a_batch_is_summed_and_only_a_sweep_has_depth() {
    let batched = "| PP | TG | B | N_KV | T_PP s | S_PP t/s | T_TG s | S_TG t/s | T s | S t/s |
|---|---|---|---|---|---|---|---|---|---|
| 512 | 128 | 1 | 640 | 0.256 | 2000.00 | 2.560 | 50.00 | 2.816 | 227.27 |
| 512 | 128 | 4 | 2560 | 1.024 | 2000.00 | 3.200 | 160.00 | 4.224 | 606.06 |";
    let runs = json!([
        {"concurrency": 1, "generation": 50, "combined": 227.27, "depth": null},
        {"concurrency": 4, "generation": null, "total_throughput": 160, "prefill": 2000},
    ]);
    assert_gives(batched, runs);

    let header = "| PP | TG | N_KV | T_PP s | S_PP t/s | T_TG s | S_TG t/s |\n";
    let row = "| 512 | 128 | 4096 | 0.256 | 2000.00 | 2.560 | 50.00 |";
    let record = r#"{"pp": 512, "tg": 128, "n_kv": 4096, "speed_pp": 2000, "speed_tg": 50}"#;
    for sweep in [&format!("{header}{row}"), row, &row.replace('.', ","), record] {
        assert_gives(sweep, json!([{"depth": 4096, "prefill": 2000, "generation": 50}]));
    }
}

#[test]
fn ollama_leaves_cached_tokens_out_of_the_prompt() {
    let verbose = "prompt eval count:    1200 token(s)
prompt eval cached:   200 token(s)
prompt eval rate:     2000.00 tokens/s
eval count:           200 token(s)
eval rate:            50.00 tokens/s";
    let reply = r#"{"done": true, "prompt_eval_count": 1200, "prompt_eval_cached_count": 200,
        "prompt_eval_duration": 500000000, "eval_count": 200, "eval_duration": 4000000000}"#;
    for input in [verbose, &verbose.replace('\n', " "), &verbose.replace("prompt", "Prompt"), reply] {
        let run = json!({"runtime": "Ollama", "prefill": 2000, "prompt_tokens": 1000, "depth": 200, "generation": 50});
        assert_gives(input, json!([run]));
    }
}

#[test]
fn mlx_gives_one_run_for_a_request_or_a_benchmark() {
    let generate = "Prompt: 500 tokens, 900.125 tokens-per-sec\nGeneration: 100 tokens, 12.996 tokens-per-sec\nPeak memory: 4.500 GB";
    assert_gives(generate, json!([{"prefill": 900.125, "generation": 12.996, "peak_memory_gb": 4.5}]));

    let benchmark = "Timing with prompt_tokens=512, generation_tokens=128, batch_size=1.
Trial 1:  prompt_tps=890.000, generation_tps=49.000, peak_memory=4.500
Trial 2:  prompt_tps=910.000, generation_tps=51.000, peak_memory=4.500
Averages: prompt_tps=900.000, generation_tps=50.000, peak_memory=4.500";
    assert_gives(benchmark, json!([{"generation": 50, "generation_stddev": 1.414, "trials": 2}]));
    assert_gives(
        &benchmark.replace("size=1", "size=8"),
        json!([{"generation": null, "total_throughput": 50}]),
    );
}

#[test]
fn omlx_skips_the_copied_row_of_its_batch_table() {
    let output = "Benchmark Model: Example-7B-4bit
Test          TTFT(ms)  TPOT(ms)       pp TPS      tg TPS  E2E(s)   Throughput  Peak Mem
pp1024/tg128    1280.0     20.00  800.0 tok/s  50.0 tok/s   3.840  300.0 tok/s   5.50 GB
Continuous Batching
pp1024 / tg128
Batch      tg TPS  Speedup       pp TPS   pp TPS/req  TTFT(ms)  E2E(s)
1x     50.0 tok/s    1.00x  800.0 tok/s  800.0 tok/s    1280.0   3.840
2x     80.0 tok/s    1.60x  790.0 tok/s  395.0 tok/s    2600.0   5.800";
    let runs = json!([
        {"model": "Example-7B", "quant": "4-bit", "generation": 50, "prefill": 800, "combined": 300},
        {"concurrency": 2, "generation": null, "total_throughput": 80, "prefill": 790, "prompt_tokens": 1024},
    ]);
    assert_gives(output, runs);
}

#[test]
fn omlx_tables_are_read_in_their_other_layouts() {
    for table in [
        "Test | TTFT(ms) | PP TPS | TG TPS | PeakMem\nPP 1024 / TG 128\t| 1280.0 | 800.0 | 50.0 | 5.5 GB",
        "| Test | TTFT (ms) | pp TPS | tg TPS | Peak Mem |\n| pp1024/tg128 | 1,280 | 800 t/s | **50 t/s** | 5.5 GB |",
    ] {
        assert_gives(
            table,
            json!([{"ttft_ms": 1280, "prefill": 800, "generation": 50, "peak_memory_gb": 5.5}]),
        );
    }
}

#[test]
fn a_serving_benchmark_decodes_at_the_inverse_of_its_time_per_token() {
    let text = "Maximum request concurrency: 8
============ Serving Benchmark Result ============
Successful requests:                     10
Total input tokens:                      10000
Total generated tokens:                  2000
Input token throughput (tok/s):          1500.00
Output token throughput (tok/s):         300.00
Peak output token throughput (tok/s):    420.00
Total Token throughput (tok/s):          1800.00
Mean TPOT (ms):                          25.00";
    let object = r#"{"request_rate": Infinity, "max_concurrency": 8, "completed": 10, "total_input_tokens": 10000,
        "output_throughput": 300.0, "total_throughput": 1800.0, "mean_tpot_ms": 25.0}"#;
    let run = json!({
        "generation": 40, "total_throughput": 300, "combined": 1800, "prefill": null,
        "concurrency": 8, "prompt_tokens": 1000, "runtime": null,
    });
    for input in [text, &text.replace('\n', " "), object] {
        assert_gives(input, json!([run]));
    }
    let unlimited = text.replace("concurrency: 8", "concurrency: None");
    assert_gives(&format!("{text}\n{unlimited}"), json!([{"concurrency": 8}, {"concurrency": null}]));
}

#[test]
fn llama_benchy_tells_one_stream_from_all() {
    let table = "| model | test | t/s (total) | t/s (req) | peak t/s | e2e_ttft (ms) |
|:--|--:|--:|--:|--:|--:|
| org/Example-7B | pp2048 (c4) | 2000 ± 5 | 600 ± 9 | | 900 ± 3 |
| org/Example-7B | tg32 (c4) | 150 ± 2 | 40 ± 1 | 170 ± 1 | |";
    let figure = |mean: u32| json!({"mean": mean, "std": 1});
    let object = json!({"model": "org/Example-7B", "benchmarks": [{
        "concurrency": 4, "context_size": 0, "prompt_size": 2048, "response_size": 32,
        "is_context_prefill_phase": false, "pp_throughput": figure(2000), "tg_throughput": figure(150),
        "tg_req_throughput": figure(40), "peak_throughput": figure(170), "e2e_ttft": figure(900),
    }]});
    let run = json!({
        "model": "Example-7B", "concurrency": 4, "prefill": 2000, "total_throughput": 150, "generation": 40,
        "ttft_ms": 900, "runtime": null,
    });
    for input in [table, &object.to_string()] {
        assert_gives(input, json!([run]));
    }
}

#[test]
fn lm_studio_has_no_prefill_rate() {
    let reply = r#"{"model": "example-7b", "usage": {"prompt_tokens": 30}, "model_info": {"quant": "Q4_K_M"},
        "stats": {"tokens_per_second": 50.5, "time_to_first_token": 0.25, "generation_time": 2}}"#;
    let run = json!({"runtime": "LM Studio", "generation": 50.5, "prefill": null, "ttft_ms": 250, "quant": "Q4_K_M"});
    assert_gives(reply, json!([run]));
}
