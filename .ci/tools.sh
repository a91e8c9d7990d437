# Installs the programs that the checks need beyond npm's. Sourced by .ci/run.

CONDA_PACKAGES=(nodejs=24.16.0 act=0.2.87 actionlint=1.7.12)

# The versions are part of the name, so that changing one installs afresh.
TOOLS_PREFIX="${XDG_CACHE_HOME:-$HOME/.cache}/faithgate/$(IFS=_ && echo "${CONDA_PACKAGES[*]//=/-}")"
TOOLS="$TOOLS_PREFIX/bin"

# Each program, and the package that has it.
declare -A DEBIAN_PACKAGES=([chromium]=chromium [cmark-gfm]=cmark-gfm [xmllint]=libxml2-utils [ip]=iproute2)

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

apt_install() {
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install --yes --quiet --no-install-recommends "$@"
}

install_debian_packages() {
  local program missing=()
  for program in "${!DEBIAN_PACKAGES[@]}"; do
    PATH="$PATH:/usr/sbin:/sbin" command -v "$program" >/dev/null || missing+=("${DEBIAN_PACKAGES[$program]}")
  done
  if ((${#missing[@]} > 0)); then
    as_root apt-get update --quiet
    apt_install "${missing[@]}"
  fi
  install_firefox
}

# Ubuntu has no firefox-esr. Without any Firefox, the browser tests skip their Firefox half and say so.
install_firefox() {
  ! command -v firefox-esr firefox >/dev/null || return 0
  as_root apt-get update --quiet
  apt_install firefox-esr || echo 'Firefox could not be installed, so only Chromium is tested.' >&2
}

install_conda_packages() {
  # Written last, so that an interrupted installation is not mistaken for a whole one.
  local marker="$TOOLS_PREFIX/.complete"
  [[ ! -f $marker ]] || return 0
  if ! command -v micromamba >/dev/null; then
    echo "micromamba is not on PATH. It is needed to install ${CONDA_PACKAGES[*]} from conda-forge." >&2
    echo 'Install it and run this again, or run "npm ci && npm test", which needs none of them.' >&2
    return 1
  fi
  rm -rf "$TOOLS_PREFIX"
  micromamba create --yes --quiet --prefix "$TOOLS_PREFIX" --override-channels --channel conda-forge \
    "${CONDA_PACKAGES[@]}"
  touch "$marker"
}
