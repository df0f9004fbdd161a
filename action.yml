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
        files=$(find Cargo.toml Cargo.lock build.rs src assets catalog scaffold templates -type f | LC_ALL=C sort)
        contents=$(git hash-object --no-filters --stdin-paths <<< "$files")
        hash=$(git hash-object --stdin <<< "$files $contents")
        echo "key=tokenrate-$RUNNER_OS-$RUNNER_ARCH-${ImageOS:-any}-$hash" >> "$GITHUB_OUTPUT"
    - name: Restore the binary
      id: cache
      uses: actions/cache/restore@v6
      with:
        path: ${{ runner.temp }}/tokenrate
        key: ${{ steps.version.outputs.key }}
    - name: Build the binary
      if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: cargo install --locked --path "$GITHUB_ACTION_PATH" --root "$RUNNER_TEMP/tokenrate" --target-dir "$RUNNER_TEMP/tokenrate-build"
    # Now, as a cache that is saved when the job ends is lost whenever a report fails its check.
    - name: Save the binary
      if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v6
      with:
        path: ${{ runner.temp }}/tokenrate
        key: ${{ steps.version.outputs.key }}
    - name: Put it on the PATH
      shell: bash
      run: echo "$RUNNER_TEMP/tokenrate/bin" >> "$GITHUB_PATH"
