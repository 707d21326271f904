# Provides dwb_look: the window's fonts and icons, taken from the system's packages, and its manual.
find_path(BOOTSTRAP_ICONS_DIR speedometer2.svg PATHS /usr/share/bootstrap-icons/svg REQUIRED)
find_path(INTER_DIR Inter-Regular.otf PATHS /usr/share/fonts/opentype/inter REQUIRED)
find_path(JETBRAINS_MONO_DIR JetBrainsMono-Regular.ttf PATHS /usr/share/fonts/truetype/jetbrains-mono REQUIRED)
# The system's own Python is the one that has the system's fontTools.
find_program(FONTTOOLS_PYTHON python3 HINTS /usr/bin REQUIRED)

add_library(dwb_look STATIC ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(dwb_look PRIVATE Qt6::Core)

file(GLOB icons ${BOOTSTRAP_ICONS_DIR}/*.svg)
qt_add_resources(dwb_look icons PREFIX /bootstrap-icons BASE ${BOOTSTRAP_ICONS_DIR} FILES ${icons})

set(font_folder ${PROJECT_BINARY_DIR}/fonts)
set(script ${PROJECT_SOURCE_DIR}/packaging/tabular_font.py)
file(MAKE_DIRECTORY ${font_folder})
foreach(cut Regular Italic Medium SemiBold Bold)
    set(font ${font_folder}/InterTabular-${cut}.otf)
    add_custom_command(OUTPUT ${font} DEPENDS ${script} VERBATIM
        COMMAND ${FONTTOOLS_PYTHON} ${script} ${INTER_DIR}/Inter-${cut}.otf ${font})
    list(APPEND fonts ${font})
endforeach()
foreach(cut Regular Italic Bold)
    set(font ${font_folder}/JetBrainsMono-${cut}.ttf)
    configure_file(${JETBRAINS_MONO_DIR}/JetBrainsMono-${cut}.ttf ${font} COPYONLY)
    list(APPEND fonts ${font})
endforeach()
qt_add_resources(dwb_look fonts PREFIX /fonts BASE ${font_folder} FILES ${fonts})

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(dwb_look manual PREFIX / FILES ${manual} BASE ${PROJECT_SOURCE_DIR})
