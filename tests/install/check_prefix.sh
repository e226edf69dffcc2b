#!/usr/bin/env bash
# check_prefix.sh PREFIX: the mazebook installed there is whole, and makes books with no help from the checkout.
set -euo pipefail
trap 'echo "$0:$LINENO: failed: $BASH_COMMAND" >&2' ERR

checkout=$(cd -P "$(dirname "$0")/../.." && pwd)
prefix=$1
data=$prefix/share/mazebook
docs=$prefix/share/doc/mazebook

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

mazebook() { env -i PATH=/usr/bin:/bin "$prefix/bin/mazebook" "$@"; }

# With no environment and in a folder of its own, the program could find the checkout only by knowing its path.
test "$(grep -cF "$checkout/" "$prefix/bin/mazebook")" = 0

diff -r "$checkout/configs" "$data/configs"
diff -r "$checkout/templates" "$data/templates"
mazebook schema spec | cmp - "$data/spec.schema.json"
mazebook schema template | cmp - "$data/template.schema.json"
mazebook man | cmp - <(gzip -dc "$prefix/share/man/man1/mazebook.1.gz")
cmp "$checkout/LICENSE" "$docs/copyright"
cmp "$checkout/docs/install.md" "$docs/install.md"
if [[ -f /etc/debian_version ]]; then
  for font in sil-andika lato vollkorn; do grep -q "copy of the Font Software" "$docs/licences/fonts-$font.txt"; done
fi

mazebook build "$data/configs/starter.json" --quiet
qpdf --check starter.pdf >/dev/null
pdftotext starter.pdf
grep -qx "Maze 100" starter.txt
mazebook verify starter.manifest.json starter.pdf

# A built-in preset, with its pictures and a template; then an installed template, copied as a user would copy it.
mazebook init --preset kids
mazebook build book.json --set template=large-print --quiet
cp "$data/templates/large-print.json" mine.json
mazebook build book.json --set template=mine.json -o mine.pdf --quiet
cmp <(pdftoppm -r 30 -l 6 book.pdf) <(pdftoppm -r 30 -l 6 mine.pdf)
