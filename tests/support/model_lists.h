#pragma once

#include <QByteArray>

// Lists of models in the forms that providers document for GET /models. The models and prices are made up.
namespace dwb::test {

// Prices are strings of dollars for one token. A router has -1.
inline QByteArray openRouterList()
{
    return R"({"data": [
      {"id": "acme/small", "name": "Acme: Small", "context_length": 400000,
       "pricing": {"prompt": "0.00000025", "completion": "0.000002", "request": "0",
                   "input_cache_read": "0.000000025"},
       "supported_parameters": ["max_tokens", "tools", "tool_choice"]},
      {"id": "acme/large", "name": "Acme: Large", "context_length": 1000000,
       "pricing": {"prompt": "0.000003", "completion": "0.000015", "input_cache_read": "0.0000003",
                   "input_cache_write": "0.00000375",
                   "overrides": [{"min_prompt_tokens": 200000, "prompt": "0.000006", "completion": "0.0000225"}]},
       "supported_parameters": ["tools"]},
      {"id": "bolt/coder", "pricing": {"prompt": "0.0000001", "completion": "0.0000003", "input_cache_read": "0"},
       "supported_parameters": ["tools"]},
      {"id": "bolt/talker:free", "pricing": {"prompt": "0", "completion": "0"},
       "supported_parameters": ["max_tokens"]},
      {"id": "crane/critic", "pricing": {"prompt": "0.00000012", "completion": "0.0000004"},
       "supported_parameters": ["tools", "structured_outputs"]},
      {"id": "openrouter/auto", "pricing": {"prompt": "-1", "completion": "-1"}}]})";
}

// A bare array. Prices are numbers of dollars for a million tokens.
inline QByteArray togetherList()
{
    return R"([
      {"id": "Acme/Chat-70B", "object": "model", "created": 1733443200, "type": "chat", "context_length": 131072,
       "pricing": {"hourly": 0, "input": 0.88, "output": 1.2, "cached_input": 0.2, "base": 0, "finetune": 0}},
      {"id": "Acme/Dedicated", "object": "model", "created": 1, "type": "chat",
       "pricing": {"hourly": 0, "input": 0, "output": 0, "base": 0, "finetune": 0}},
      {"id": "Acme/Embedder", "object": "model", "created": 1, "type": "embedding",
       "pricing": {"hourly": 0, "input": 0.008, "output": 0.008, "base": 0, "finetune": 0}}])";
}

// It has Together's keys, but with strings of dollars for one token.
inline QByteArray vercelList()
{
    return R"({"object": "list", "data": [
      {"id": "acme/small", "object": "model", "name": "Small", "type": "language",
       "pricing": {"input": "0.000001", "output": "0.000004", "input_cache_read": "0.0000001"}}]})";
}

} // namespace dwb::test
