# A script that makes BUILD/NAME.tar.gz, which runs from any folder on a Linux with an older C library and no Qt.
#   bin/        launchers for the two programs
#   libexec/    the loader, a launcher for each program, and the static helpers. Qt takes it for the program's folder.
#   programs/   the programs themselves
#   lib/        every library that they need, the C library among them, and Qt's plugins
# It is given BUILD, NAME, LAUNCHER, HELPER_FOLDER, SYSTEM_LIBRARIES, QT_PLUGINS and QT_TRANSLATIONS.
cmake_minimum_required(VERSION 3.25)

set(root ${BUILD}/archive/${NAME})
set(docs ${root}/share/doc/dialogue-workbench)

function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${root} OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
    set(output "${output}" PARENT_SCOPE)
endfunction()

# bundle(FOLDER FILE...) copies files of this system, and notes them for their licences.
function(bundle folder)
    file(MAKE_DIRECTORY ${root}/${folder})
    foreach(path IN LISTS ARGN)
        cmake_path(GET path FILENAME name)
        file(COPY_FILE ${path} ${root}/${folder}/${name})
        file(REAL_PATH ${path} path)
        # Debian's lists have some files under /lib, and others under /usr/lib.
        string(REGEX REPLACE "^/usr" "*" pattern ${path})
        set_property(GLOBAL APPEND PROPERTY bundled ${pattern})
    endforeach()
endfunction()

# Our own programs.
file(REMOVE_RECURSE ${BUILD}/archive)
file(MAKE_DIRECTORY ${root}/libexec)
run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${root} --strip)
file(REMOVE_RECURSE ${root}/share/lintian)
file(RENAME ${root}/bin ${root}/programs)
file(GLOB helpers RELATIVE ${root}/${HELPER_FOLDER} ${root}/${HELPER_FOLDER}/*)
foreach(name IN LISTS helpers)
    set(folder programs)
    if(name MATCHES "^lib")
        set(folder lib)
        list(APPEND own_libraries ^${name}$)
    elseif(name MATCHES "^dwb-(ask-user|bridge)$")
        set(folder libexec)
    endif()
    file(RENAME ${root}/${HELPER_FOLDER}/${name} ${root}/${folder}/${name})
endforeach()
file(REMOVE_RECURSE ${root}/${HELPER_FOLDER})
bundle(programs /usr/bin/bwrap)

file(GLOB programs RELATIVE ${root}/programs ${root}/programs/*)
list(TRANSFORM programs PREPEND libexec/ OUTPUT_VARIABLE launchers)
file(MAKE_DIRECTORY ${root}/bin)
foreach(launcher IN LISTS launchers ITEMS bin/dwb bin/dialogue-workbench)
    file(COPY_FILE ${LAUNCHER} ${root}/${launcher})
endforeach()

# What Qt reads while it runs.
foreach(plugin platforms/libqoffscreen platforms/libqxcb sqldrivers/libqsqlite
        platforminputcontexts/libcomposeplatforminputcontextplugin
        platforminputcontexts/libibusplatforminputcontextplugin)
    cmake_path(GET plugin PARENT_PATH kind)
    bundle(lib/plugins/${kind} ${QT_PLUGINS}/${plugin}.so)
endforeach()
bundle(share/translations ${QT_TRANSLATIONS}/qtbase_de.qm ${QT_TRANSLATIONS}/qtbase_zh_CN.qm)
file(WRITE ${root}/libexec/qt.conf "[Paths]\nPrefix=..\nPlugins=lib/plugins\nTranslations=share/translations\n")
find_path(liberation LiberationSans-Regular.ttf PATHS /usr/share/fonts/truetype
    PATH_SUFFIXES liberation2 liberation REQUIRED)
file(GLOB fonts ${liberation}/LiberationSans-*.ttf ${liberation}/LiberationSerif-*.ttf)
bundle(share/fonts ${fonts} /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf)

# Libraries that are loaded by name. The keychain needs libsecret, and Qt libXcursor. The others are parts of the
# C library that the system's own modules for LDAP or sssd ask for, and must be of the same version as the rest of it.
foreach(name secret-1.so.0 Xcursor.so.1 anl.so.1 dl.so.2 nss_compat.so.2 pthread.so.0 resolv.so.2 rt.so.1 util.so.1)
    list(APPEND loaded_by_name ${SYSTEM_LIBRARIES}/lib${name})
endforeach()

file(GLOB executables ${root}/programs/*)
file(GLOB_RECURSE modules ${root}/lib/*)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${executables} MODULES ${modules} ${loaded_by_name}
    PRE_EXCLUDE_REGEXES ${own_libraries} RESOLVED_DEPENDENCIES_VAR libraries)
bundle(lib ${libraries} ${loaded_by_name})
file(GLOB loader ${root}/lib/ld-linux*)
file(RENAME ${loader} ${root}/libexec/dwb-loader)

# The licences, also of what is compiled into our programs.
get_property(bundled GLOBAL PROPERTY bundled)
run(dpkg-query --search ${bundled})
string(REGEX REPLACE "(:[a-z0-9]+)?: [^\n]*\n" ";" packages "${output}")
list(APPEND packages bootstrap-icons fonts-inter fonts-jetbrains-mono libboost-dev libcli11-dev libexpected-dev
    libtomlplusplus-dev rapidjson-dev)
list(REMOVE_ITEM packages "")
list(REMOVE_DUPLICATES packages)
list(SORT packages)
file(COPY /usr/share/common-licenses DESTINATION ${docs}/bundled)
foreach(package IN LISTS packages)
    file(COPY_FILE /usr/share/doc/${package}/copyright ${docs}/bundled/${package})
endforeach()
run(dpkg-query --show "--showformat=\${Package} \${source:Package}=\${source:Version}\n" ${packages})
set(sources "${output}")
cmake_host_system_information(RESULT system QUERY DISTRIB_PRETTY_NAME)
configure_file(${CMAKE_CURRENT_LIST_DIR}/archive-readme.txt ${root}/README.txt @ONLY)

# Staging names a copy after this list, and checks it by the list. It comes first, so that it is quick to read.
file(GLOB_RECURSE files RELATIVE ${root} ${root}/*)
run(sha256sum ${files})
file(WRITE ${root}/SHA256SUMS "${output}")
list(TRANSFORM files PREPEND ${NAME}/)
run(tar --create --gzip --file=${BUILD}/${NAME}.tar.gz --directory=.. --dereference --hard-dereference
    --owner=0 --group=0 --numeric-owner --mode=u+w,go-w,a+rX ${NAME}/SHA256SUMS ${files})
