set(docs share/doc/dialogue-workbench)

install(TARGETS dwb dialogue-workbench DESTINATION bin)
install(TARGETS dwb-ask-user dwb-bridge dwb-highlight dwb-parquet DESTINATION ${DWB_HELPER_FOLDER})
if(DWB_BUNDLED_LIBRARIES)
    set_target_properties(dwb-parquet PROPERTIES INSTALL_RPATH $ORIGIN)
    install(FILES ${DWB_BUNDLED_LIBRARIES} DESTINATION ${DWB_HELPER_FOLDER})
    install(FILES ${DWB_BUNDLED_NOTICES} DESTINATION ${docs}/arrow)
endif()

install(FILES org.dialogue_workbench.Workbench.desktop DESTINATION share/applications)
install(FILES org.dialogue_workbench.Workbench.metainfo.xml DESTINATION share/metainfo)
install(FILES mime.xml DESTINATION share/mime/packages RENAME dialogue-workbench.xml)
install(FILES ../resources/icons/dialogue-workbench.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES lintian-overrides DESTINATION share/lintian/overrides RENAME dialogue-workbench)
install(FILES copyright ../README.md DESTINATION ${docs})
foreach(package bootstrap-icons fonts-inter fonts-jetbrains-mono)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${docs}/look RENAME ${package} OPTIONAL)
endforeach()
install(DIRECTORY ../docs DESTINATION ${docs})

set(generated ${CMAKE_CURRENT_BINARY_DIR})
foreach(file dwb.1 dialogue-workbench.1 changelog)
    add_custom_command(OUTPUT ${file}.gz DEPENDS ${file}
        COMMAND gzip -9nc ${CMAKE_CURRENT_SOURCE_DIR}/${file} > ${file}.gz VERBATIM)
endforeach()
add_custom_command(OUTPUT dwb.bash DEPENDS dwb COMMAND dwb --bash-completion > dwb.bash VERBATIM)
add_custom_target(dwb_installed_files ALL DEPENDS dwb.1.gz dialogue-workbench.1.gz changelog.gz dwb.bash)
install(FILES ${generated}/dwb.1.gz ${generated}/dialogue-workbench.1.gz DESTINATION share/man/man1)
install(FILES ${generated}/changelog.gz DESTINATION ${docs})
install(FILES ${generated}/dwb.bash DESTINATION share/bash-completion/completions RENAME dwb)

add_custom_target(dwb_archive DEPENDS dwb_installed_files dialogue-workbench dwb-launcher VERBATIM
    COMMAND ${CMAKE_COMMAND}
        -D BUILD=${PROJECT_BINARY_DIR}
        -D NAME=dialogue-workbench-${PROJECT_VERSION}-${CMAKE_SYSTEM_PROCESSOR}
        -D LAUNCHER=$<TARGET_FILE:dwb-launcher>
        -D HELPER_FOLDER=${DWB_HELPER_FOLDER}
        -D SYSTEM_LIBRARIES=/usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}
        -D QT_PLUGINS=${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}
        -D QT_TRANSLATIONS=${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/archive.cmake)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME dialogue-workbench)
set(CPACK_PACKAGE_CONTACT "Dialogue Workbench <packages@dialogue-workbench.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for dialogue benchmarks of coding agents")
set(CPACK_PACKAGE_DESCRIPTION "Runs Dialogue-SWEBench, which hides a task's issue behind a simulated user.
Launch and watch runs, read dialogues beside their patches, compare models,
and export figures for a paper, from a window or with the command dwb.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is run or loaded, and so is not found by looking at the programs.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "bubblewrap, git, patch, python3, ca-certificates, libqt6sql6-sqlite, qt6-translations-l10n, qt6-qpa-plugins, fonts-dejavu-core, fonts-liberation2 | fonts-liberation")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "python3-pip, python3-venv, libsecret-1-0, fonts-noto-cjk")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "podman | docker.io | apptainer, openssh-client")
include(CPack)
