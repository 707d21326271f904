#!/bin/bash
# make_layer.sh BASE
# Makes /opt/env a virtual environment over a shared, read-only conda environment. It takes what one task installs.
set -euo pipefail
base=$1
layer=/opt/env

"$base/bin/python" -m venv --without-pip --system-site-packages $layer
version=$("$base/bin/python" -c 'import sys; print("%d.%d" % sys.version_info[:2])')
[[ -e $layer/bin/python$version ]] || ln -s python "$layer/bin/python$version"

# The base's own scripts, such as pytest, would start a Python that does not see this layer.
for program in "$base"/bin/*; do
    [[ -f $program ]] || continue
    IFS= read -r -n 200 first_line <"$program" || true
    [[ $first_line == "#!$base/bin/python"* ]] || continue
    copy=$layer/bin/${program##*/}
    sed "1s|$base/bin/python[0-9.]*|$layer/bin/python|" "$program" >"$copy"
    chmod +x "$copy"
done

cat >$layer/activate.sh <<END
export PATH=$layer/bin:$base/bin:\$PATH CONDA_PREFIX=$base PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_ROOT_USER_ACTION=ignore
unset PYTHONUSERBASE
for hook in $base/etc/conda/activate.d/*.sh; do [[ ! -f \$hook ]] || source "\$hook"; done
END

# The official images have every locale, and some tests ask for this one. Making it takes root, but C.UTF-8 will do.
if [[ $(locale -a) != *en_US.utf8* && -d /usr/lib/locale/C.utf8 ]]; then
    mkdir $layer/locales
    ln -s /usr/lib/locale/C.utf8 $layer/locales/en_US.UTF-8
    echo "export LOCPATH=$layer/locales" >>$layer/activate.sh
fi
