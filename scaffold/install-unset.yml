# Replace `run` and its lines with `uses: OWNER/REPO@REF`: the repository that you take tokenrate from.
        run: |
          echo "::error::Set where tokenrate comes from: in both files of .github/workflows, replace the run of the step 'Install tokenrate' with 'uses: OWNER/REPO@REF'. Or delete both, and run: tokenrate init --generator OWNER/REPO"
          exit 1
