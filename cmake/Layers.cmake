include(${CMAKE_CURRENT_LIST_DIR}/Includes.cmake)

# dwb_precompiled_header(TARGET QT_MODULE [header...])
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
function(dwb_precompiled_header target module)
    add_library(${target} OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(${target} PRIVATE Qt6::${module} tl::expected)
    target_precompile_headers(${target} PRIVATE <Qt${module}> <tl/expected.hpp> ${ARGN})
endfunction()

# One for code without Widgets and one for code with them, shared by all targets.
dwb_precompiled_header(dwb_pch_Core Core)
dwb_precompiled_header(dwb_pch_Widgets Widgets)

# dwb_layer(NAME [WIDGETS] [USES layer...] [LINKS library...])
# Makes src/NAME a library. It may include only its own headers and those of the layers it uses,
# and may use only layers declared before it. Every layer after base and core uses those two.
function(dwb_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WIDGETS" "" "USES;LINKS")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(dwb_${name} STATIC ${sources})
    target_include_directories(dwb_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(dwb_${name} PUBLIC ${arg_LINKS})

    # Most of a file's time goes into the templates that all of them use, so a folder is compiled as one.
    set_target_properties(dwb_${name} PROPERTIES UNITY_BUILD ${DWB_UNITY} UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()

    foreach(layer base core)
        if(TARGET dwb_${layer} AND NOT layer STREQUAL name)
            list(APPEND arg_USES ${layer})
        endif()
    endforeach()
    foreach(layer IN LISTS arg_USES)
        if(NOT TARGET dwb_${layer})
            message(FATAL_ERROR "${name} uses ${layer}, which does not lie before it")
        endif()
        target_link_libraries(dwb_${name} PUBLIC dwb_${layer})
    endforeach()
    dwb_check_includes(${name} "${arg_USES}" "${sources}")

    if(arg_WIDGETS)
        target_link_libraries(dwb_${name} PUBLIC Qt6::Widgets)
        set_target_properties(dwb_${name} PROPERTIES AUTOMOC ON)
        target_precompile_headers(dwb_${name} REUSE_FROM dwb_pch_Widgets)
    else()
        target_precompile_headers(dwb_${name} REUSE_FROM dwb_pch_Core)
    endif()
endfunction()
