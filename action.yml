name: Install tokenrate
description: Builds tokenrate from this repository, caches the binary, and puts it on the PATH.

runs:
  using: composite
  steps:
    - name: Name this version
      id: version
      shell: bash
      # By content, as a branch or a tag can move, and new reports must not cause a new build.
      run: |
        cd "$GITHUB_ACTION_PATH"
        hash=$(find Cargo.toml Cargo.lock build.rs src assets catalog scaffold templates -type f | LC_ALL=C sort |
          git hash-object --no-filters --stdin-paths | git hash-object --stdin)
        echo "key=tokenrate-$RUNNER_OS-$RUNNER_ARCH-${ImageOS:-any}-$hash" >> "$GITHUB_OUTPUT"
    - name: Restore the binary
      id: cache
      uses: actions/cache@v6
      with:
        path: ${{ runner.temp }}/tokenrate
        key: ${{ steps.version.outputs.key }}
    - name: Build the binary
      if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: cargo install --locked --path "$GITHUB_ACTION_PATH" --root "$RUNNER_TEMP/tokenrate" --target-dir "$RUNNER_TEMP/tokenrate-build"
    - name: Put it on the PATH
      shell: bash
      run: echo "$RUNNER_TEMP/tokenrate/bin" >> "$GITHUB_PATH"
