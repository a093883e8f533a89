# Sourced by the other scripts. Reports on stderr only.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
venv=$root/.venv

# Makes the virtual environment if need be, and installs a requirements file unless it already has.
use_requirements() {
  local stamp=$venv/installed-$1 wanted
  wanted=$(cat "$root"/requirements*.txt)
  if [ -x "$venv/bin/python" ] && [ -f "$stamp" ] && [ "$(cat "$stamp")" = "$wanted" ]; then
    return
  fi
  if [ ! -x "$venv/bin/pip" ]; then
    echo "Making a virtual environment in $venv" >&2
    "$(suitable_python)" -m venv --clear "$venv" >&2
  fi
  echo "Installing $1" >&2
  "$venv/bin/python" -m pip install --quiet --disable-pip-version-check -r "$root/$1" >&2
  "$venv/bin/python" -m compileall -q "$root/racer" >&2
  printf '%s' "$wanted" >"$stamp"
}

# The folder to run the game from: the compiled copy while it matches the source, or else the checkout.
game_folder() {
  if [ "${WET_PAINT_COMPILED:-}" != 0 ] && [ -d "$root/build/compiled" ]; then
    (cd "$root" && "$venv/bin/python" -m release.compile --find)
  else
    echo "$root"
  fi
}

# For the next start. It has a process group of its own, so Ctrl+C ends the game alone.
compile_in_the_background() (
  cd "$root"
  set -m
  nice -n 19 "$venv/bin/python" -m release.background </dev/null >/dev/null 2>&1 &
)

suitable_python() {
  local python
  for python in ${PYTHON:-} python3 python3.13 python3.12 python3.11; do
    if "$python" -c 'import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, 13))' 2>/dev/null; then
      echo "$python"
      return
    fi
  done
  echo "Wet Paint needs Python 3.11, 3.12 or 3.13. Install one, or name it in PYTHON." >&2
  echo false
}

# On Debian and its kin, installs whichever of these packages are missing. Fails, naming them, if it may not.
use_debian_packages() {
  command -v dpkg-query >/dev/null || return 0
  local package missing=() as_root=()
  for package in "$@"; do
    [ "$(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  [ "$(id -u)" = 0 ] || as_root=(sudo -n)
  if "${as_root[@]}" true 2>/dev/null; then
    echo "Installing Debian packages: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2 &&
      "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}" >&2 &&
      return 0
  fi
  echo "These packages are missing. Install them with: sudo apt-get install ${missing[*]}" >&2
  return 1
}

opengl_packages=(libgl1 libgl1-mesa-dri libglx-mesa0)
