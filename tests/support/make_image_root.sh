#!/bin/bash
# Usage: make_image_root.sh REPOSITORY COMMIT FOLDER
# Lays FOLDER out like an official SWE-bench image, from this machine's own programs. As in the early
# official images, /testbed still has its later commits, and set-up has left changes in it.
set -euo pipefail
root=$3
mkdir -p "$root"/{usr/{bin,lib,lib64},etc,tmp,var/tmp,root,proc,sys,dev,opt/miniconda3/{bin,envs/testbed/bin}}
for folder in bin lib lib64; do ln -s "usr/$folder" "$root/$folder"; done

programs=()
for name in bash sh cat chmod chown comm cp dirname env find git git-upload-pack grep head iconv id ls mkdir \
    ln mktemp mv patch rm sed setsid sleep sort stat tail touch true xargs yes python3; do
    programs+=("/usr/bin/$name")
done
library=$(/usr/bin/python3 -c 'import sysconfig; print(sysconfig.get_path("stdlib"))')
ldd "${programs[@]}" | grep -oP '\s\K/\S+' | sed 's|^/lib|/usr/lib|' | sort -u |
    xargs cp -L --parents -t "$root" "${programs[@]}"
tar -c --exclude={__pycache__,test,'config-*'} -C / "${library#/}" | tar -x -C "$root"
mv "$root/usr/bin/python3" "$root/usr/bin/hidden-python"
echo 'root:x:0:0::/root:/bin/bash' >"$root/etc/passwd"
echo 'root:x:0:' >"$root/etc/group"

# Python is on the path only once the environment is active.
ln -s /usr/bin/hidden-python "$root/opt/miniconda3/envs/testbed/bin/python3"
cat >"$root/opt/miniconda3/bin/activate" <<'END'
conda() { export CONDA_DEFAULT_ENV=$2 PATH=/opt/miniconda3/envs/$2/bin:$PATH; }
END

# These stand in for the official install and test commands.
cat >"$root/opt/miniconda3/envs/testbed/bin/python" <<'END'
#!/bin/bash
[[ ! -e uninstallable ]] && echo "$*" >/opt/miniconda3/installed && echo "PASSED noise_of_installing"
END
cat >"$root/opt/miniconda3/envs/testbed/bin/pytest" <<'END'
#!/bin/bash
grep -qs 'pip install' /opt/miniconda3/installed && python3 -m unittest && echo "PASSED $2" || ! echo "FAILED $2"
END
chmod +x "$root"/opt/miniconda3/envs/testbed/bin/{python,pytest}

git clone -q "$1" "$root/testbed"
cd "$root/testbed"
git reset -q --hard "$2"
mkdir build
echo compiled >build/extension.so
echo '# changed by set-up' >>.gitignore
echo 'made by set-up' >notes.txt
