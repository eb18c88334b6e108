name: styleseam
description: Annotates the passages and pages whose writing changes voice
branding:
  icon: scissors
  color: orange

inputs:
  paths:
    description: The files and folders to check, one on each line.
    default: .
  since:
    description: >-
      Report only what the changes since this ref bring about. `auto` is a pull request's base branch, and no ref for other
      events. An empty value reports everything. Any ref needs `fetch-depth: 0` in the checkout step.
    default: auto
  baseline:
    description: A file of findings to leave out, written by `styleseam check --write-baseline`.
    default: ""
  fail-on:
    description: "The least severity that fails the step: warning, info, hint or never."
    default: warning
  sarif-file:
    description: A file to write the findings to as SARIF, as well as annotating them.
    default: ""
  working-directory:
    description: The folder that the other paths start from.
    default: .

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.12"
        # The job's other steps keep their own Python. So each of ours must say where this one's libpython is, which
        # in a container or on a self-hosted runner is not where it was built.
        update-environment: false
    - name: Install styleseam
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        export LD_LIBRARY_PATH="${PYTHON%/*}/../lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        "$PYTHON" -m venv "$RUNNER_TEMP/styleseam"
        PATH="$RUNNER_TEMP/styleseam/bin:$RUNNER_TEMP/styleseam/Scripts:$PATH"
        python -m pip install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH"
    - name: Check the documents
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      # Inputs reach the script as variables, so that none can become a command.
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        PATHS: ${{ inputs.paths }}
        SINCE: ${{ inputs.since }}
        BASELINE: ${{ inputs.baseline }}
        FAIL_ON: ${{ inputs.fail-on }}
        SARIF_FILE: ${{ inputs.sarif-file }}
      run: |
        export LD_LIBRARY_PATH="${PYTHON%/*}/../lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        PATH="$RUNNER_TEMP/styleseam/bin:$RUNNER_TEMP/styleseam/Scripts:$PATH"
        if [ "$SINCE" = auto ]; then SINCE="${GITHUB_BASE_REF:+origin/$GITHUB_BASE_REF}"; fi
        arguments=(${SINCE:+"--since=$SINCE"} ${BASELINE:+"--baseline=$BASELINE"} --)
        while read -r path; do
          if [ -n "$path" ]; then arguments+=("$path"); fi
        done <<< "$PATHS"
        status=0
        styleseam check --format github --fail-on "$FAIL_ON" "${arguments[@]}" || status=$?
        if [ -n "$SARIF_FILE" ] && [ "$status" -le 1 ]; then
          styleseam check --format sarif --fail-on never "${arguments[@]}" > "$SARIF_FILE"
        fi
        exit "$status"
