# Checks a pull request, and says in the job's summary what it does to the site.
# It needs no secret and only a read-only token, so it works for forks.
name: Review

on: pull_request

permissions:
  contents: read

concurrency:
  group: review-${{ github.ref }}
  cancel-in-progress: true

jobs:
  review:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          # The summary compares with the commit that the branch started from.
          fetch-depth: 0
          persist-credentials: false
      - name: Install tokenrate
        id: install
        %INSTALL%
      - name: Check the reports
        shell: bash
        # GitHub shows few annotations, so warnings are kept to the files that changed.
        run: |
          mapfile -d '' changed < <(git diff -z --name-only --diff-filter=d "origin/$GITHUB_BASE_REF...HEAD")
          tokenrate check --format github -- "${changed[@]}"
      - name: Summarise the changes
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        run: tokenrate diff --base "origin/$GITHUB_BASE_REF" >> "$GITHUB_STEP_SUMMARY"
      - name: Build
        run: tokenrate build
      - name: Attach the site
        uses: actions/upload-artifact@v7
        with:
          name: site
          path: public
          retention-days: 14
