# Reads a JSON list of texts, and prints what PowerShell's own parser finds in each. It runs none of them.
using namespace System.Management.Automation.Language

$results = foreach ($text in ([Console]::In.ReadToEnd() | ConvertFrom-Json)) {
    $errors = $null
    $tree = [Parser]::ParseInput($text, [ref] $null, [ref] $errors)
    $commands = foreach ($command in $tree.FindAll({ $args[0] -is [CommandAst] }, $true)) {
        # An element counts by its text if that is constant, and otherwise only by its place.
        $words = foreach ($element in $command.CommandElements) {
            if ($element -is [StringConstantExpressionAst]) { $element.Value }
            elseif ($element -is [CommandParameterAst]) { "-$($element.ParameterName)" }
            elseif ($element -is [ConstantExpressionAst]) { $element.Extent.Text }
            else { '?' }
        }
        @{ at = $command.Extent.StartOffset; words = @($words) }
    }
    $calls = $tree.FindAll({ $args[0] -is [InvokeMemberExpressionAst] -and $args[0] -isnot [BaseCtorInvokeMemberExpressionAst] }, $true)
    @{ errors = @($errors.ErrorId | Where-Object { $_ }); commands = @($commands); calls = @($calls).Count }
}
ConvertTo-Json @($results) -Depth 5 -Compress -EscapeHandling EscapeNonAscii
