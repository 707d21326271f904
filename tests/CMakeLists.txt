add_library(dwb_fuzz_targets STATIC fuzz/targets.cpp)
target_include_directories(dwb_fuzz_targets PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(dwb_fuzz_targets PUBLIC dwb_grading dwb_scoring)
target_precompile_headers(dwb_fuzz_targets REUSE_FROM dwb_pch_Core)

# Only ./dev fuzz builds it, with clang.
add_executable(fuzzer EXCLUDE_FROM_ALL fuzz/fuzzer.cpp)
set_target_properties(fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(fuzzer PRIVATE dwb_fuzz_targets dwb_executors -fsanitize=fuzzer)

find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(dwb_test_support STATIC ${support_sources})
target_include_directories(dwb_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(dwb_test_support PUBLIC dwb_executors dwb_labels dwb_upkeep Qt6::Test rapidcheck)
target_compile_definitions(dwb_test_support PUBLIC
    DWB_TEST_SOURCES="${CMAKE_CURRENT_SOURCE_DIR}" DWB_SANITIZED=$<BOOL:${DWB_SANITIZED}>)
set_target_properties(dwb_test_support PROPERTIES UNITY_BUILD ${DWB_UNITY} UNITY_BUILD_BATCH_SIZE 0)
target_precompile_headers(dwb_test_support REUSE_FROM dwb_pch_Core)

# ./dev bench runs it.
file(GLOB benchmark_sources CONFIGURE_DEPENDS benchmarks/*.cpp)
add_executable(measure ${benchmark_sources})
set_target_properties(measure PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} UNITY_BUILD ${DWB_UNITY})
target_link_libraries(measure PRIVATE dwb_test_support dwb_ui)
target_precompile_headers(measure REUSE_FROM dwb_pch_Widgets)

# Public data with known answers. Tests that need it skip where it is absent.
set(DWB_REFERENCE_DATA ${PROJECT_SOURCE_DIR}/../shared/data CACHE PATH "Folder with real tasks, logs, results and trajectories")

# A test's own code runs once, so optimizing it would take longer than it saves.
foreach(module Core Widgets)
    dwb_precompiled_header(dwb_pch_Test${module} ${module} <QTest> <rapidcheck.h>)
    target_compile_options(dwb_pch_Test${module} PRIVATE -O0)
    # QTest looks for Qt Network, so the header must be compiled with it as the tests are.
    target_link_libraries(dwb_pch_Test${module} PRIVATE Qt6::Test Qt6::Network)
endforeach()

add_library(dwb_test_main OBJECT main.cpp)
target_link_libraries(dwb_test_main PUBLIC dwb_test_support dwb_fuzz_targets)
target_compile_options(dwb_test_main PUBLIC -O0)
target_compile_definitions(dwb_test_main PUBLIC DWB_CMAKE="${CMAKE_COMMAND}")
target_precompile_headers(dwb_test_main REUSE_FROM dwb_pch_TestCore)

function(dwb_test_program folder)
    add_executable(tests_${folder})
    set_target_properties(tests_${folder} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} UNITY_BUILD ${DWB_UNITY} UNITY_BUILD_BATCH_SIZE 0)
    target_include_directories(tests_${folder} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/moc/${folder})
    target_link_libraries(tests_${folder} PRIVATE dwb_test_main)
    if(folder STREQUAL "ui")
        target_link_libraries(tests_${folder} PRIVATE dwb_ui)
        target_precompile_headers(tests_${folder} REUSE_FROM dwb_pch_TestWidgets)
    else()
        target_precompile_headers(tests_${folder} REUSE_FROM dwb_pch_TestCore)
    endif()
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/moc/${folder})
endfunction()

set(property_cases 100)
if(DWB_SANITIZED)
    set(property_cases 25)
endif()

set(environment
    QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8 "RC_PARAMS=seed=1 max_success=${property_cases}" DWB_PROGRAM=$<TARGET_FILE:dwb>
    DWB_REFERENCE_DATA=${DWB_REFERENCE_DATA}
    # On a busy machine, Qt 6.4 can count several test functions as one against its limit of five minutes.
    QTEST_FUNCTION_TIMEOUT=1100000
    # Keeps the tests away from the developer's keychain and notifications.
    DBUS_SESSION_BUS_ADDRESS= XDG_RUNTIME_DIR=)

file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */tst_*.cpp)
foreach(source IN LISTS tests)
    string(REGEX MATCH "^(.*)/tst_(.*)\\.cpp$" match ${source})
    set(folder ${CMAKE_MATCH_1})
    set(name ${CMAKE_MATCH_2})
    if(NOT TARGET tests_${folder})
        dwb_test_program(${folder})
    endif()

    # AUTOMOC would have moc read all of Qt's headers for each file, and a test class needs none of them.
    set(moc ${CMAKE_CURRENT_BINARY_DIR}/moc/${folder}/tst_${name}.moc)
    add_custom_command(OUTPUT ${moc} DEPENDS ${source} VERBATIM
        COMMAND Qt6::moc -i ${CMAKE_CURRENT_SOURCE_DIR}/${source} -o ${moc})
    target_sources(tests_${folder} PRIVATE ${source} ${moc})

    add_test(NAME ${folder}_${name} COMMAND tests_${folder} ${name})
    set_tests_properties(${folder}_${name} PROPERTIES
        ENVIRONMENT "${environment}" TIMEOUT 1200 SKIP_REGULAR_EXPRESSION "SKIP   : [A-Za-z]+::initTestCase")
endforeach()

# These take longest, so they start first.
set_tests_properties(sandbox_containers runner_faults executors_cluster PROPERTIES COST 100)
